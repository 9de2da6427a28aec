package dev.goslice.sync.atomic;

import dev.goslice.GoName;
import dev.goslice.Unsigned;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;

/** Go's {@code atomic.Uint32}. Arguments are cut to 32 bits. */
@GoName("atomic.Uint32")
public final class Uint32 {
    private static final AtomicIntegerFieldUpdater<Uint32> V = AtomicIntegerFieldUpdater.newUpdater(Uint32.class, "v");

    @Unsigned
    private volatile int v;

    /** Zero. */
    public Uint32() {}

    /** The value. */
    public long load() {
        return Integer.toUnsignedLong(v);
    }

    /** Replaces the value. */
    public void store(long val) {
        v = (int) val;
    }

    /** Replaces the value, and returns the old one. */
    public long swap(long val) {
        return Integer.toUnsignedLong(V.getAndSet(this, (int) val));
    }

    /** Replaces the value if it is {@code old}, and says whether it did. */
    public boolean compareAndSwap(long old, long val) {
        return V.compareAndSet(this, (int) old, (int) val);
    }

    /** Adds to the value, and returns the sum. */
    public long add(long delta) {
        return Integer.toUnsignedLong(V.addAndGet(this, (int) delta));
    }

    /** Clears the bits that the mask lacks, and returns the old value. */
    public long and(long mask) {
        return Integer.toUnsignedLong(V.getAndUpdate(this, old -> old & (int) mask));
    }

    /** Sets the bits of the mask, and returns the old value. */
    public long or(long mask) {
        return Integer.toUnsignedLong(V.getAndUpdate(this, old -> old | (int) mask));
    }
}
