package dev.goslice.sync.atomic;

import java.util.concurrent.atomic.AtomicLongFieldUpdater;

/** The atomic integers of 64 bits, whose operations are the same with or without a sign. */
public abstract sealed class Word permits Int64, Uint64, Uintptr {
    private static final AtomicLongFieldUpdater<Word> V = AtomicLongFieldUpdater.newUpdater(Word.class, "v");

    private volatile long v;

    Word() {}

    /** The value. */
    public long load() {
        return v;
    }

    /** Replaces the value. */
    public void store(long val) {
        v = val;
    }

    /** Replaces the value, and returns the old one. */
    public long swap(long val) {
        return V.getAndSet(this, val);
    }

    /** Replaces the value if it is {@code old}, and says whether it did. */
    public boolean compareAndSwap(long old, long val) {
        return V.compareAndSet(this, old, val);
    }

    /** Adds to the value, and returns the sum. */
    public long add(long delta) {
        return V.addAndGet(this, delta);
    }

    /** Clears the bits that the mask lacks, and returns the old value. */
    public long and(long mask) {
        return V.getAndUpdate(this, old -> old & mask);
    }

    /** Sets the bits of the mask, and returns the old value. */
    public long or(long mask) {
        return V.getAndUpdate(this, old -> old | mask);
    }
}
