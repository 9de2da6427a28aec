package dev.goslice.sync.atomic;

import dev.goslice.GoName;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;

/** Go's {@code atomic.Int32}. Arguments are cut to 32 bits. */
@GoName("atomic.Int32")
public final class Int32 {
    private static final AtomicIntegerFieldUpdater<Int32> V = AtomicIntegerFieldUpdater.newUpdater(Int32.class, "v");

    private volatile int v;

    /** Zero. */
    public Int32() {}

    /** The value. */
    public int load() {
        return v;
    }

    /** Replaces the value. */
    public void store(long val) {
        v = (int) val;
    }

    /** Replaces the value, and returns the old one. */
    public int swap(long val) {
        return V.getAndSet(this, (int) val);
    }

    /** Replaces the value if it is {@code old}, and says whether it did. */
    public boolean compareAndSwap(long old, long val) {
        return V.compareAndSet(this, (int) old, (int) val);
    }

    /** Adds to the value, and returns the sum. */
    public int add(long delta) {
        return V.addAndGet(this, (int) delta);
    }

    /** Clears the bits that the mask lacks, and returns the old value. */
    public int and(long mask) {
        return V.getAndUpdate(this, old -> old & (int) mask);
    }

    /** Sets the bits of the mask, and returns the old value. */
    public int or(long mask) {
        return V.getAndUpdate(this, old -> old | (int) mask);
    }
}
