package dev.goslice.sync.atomic;

import dev.goslice.GoName;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;

/** Go's {@code atomic.Bool}. */
@GoName("atomic.Bool")
public final class Bool {
    private static final AtomicIntegerFieldUpdater<Bool> V = AtomicIntegerFieldUpdater.newUpdater(Bool.class, "v");

    private volatile int v;

    /** False. */
    public Bool() {}

    /** The value. */
    public boolean load() {
        return v != 0;
    }

    /** Replaces the value. */
    public void store(boolean val) {
        v = val ? 1 : 0;
    }

    /** Replaces the value, and returns the old one. */
    public boolean swap(boolean val) {
        return V.getAndSet(this, val ? 1 : 0) != 0;
    }

    /** Replaces the value if it is {@code old}, and says whether it did. */
    public boolean compareAndSwap(boolean old, boolean val) {
        return V.compareAndSet(this, old ? 1 : 0, val ? 1 : 0);
    }
}
