package dev.goslice.sync;

import dev.goslice.GoName;
import dev.goslice.Pointer;
import java.lang.ref.SoftReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Go's {@code sync.Pool}: spare objects, any of which may be dropped at any time. */
@GoName("sync.Pool")
public final class Pool {
    private static final int SLOTS =
            Integer.highestOneBit(16 * Runtime.getRuntime().availableProcessors());

    /** Soft, so that spares never cause a shortage of memory. */
    @Pointer
    private volatile @Nullable SoftReference<AtomicReferenceArray<@Nullable Object>> spares;

    // These give the struct Go's size, on which the capacities of slices of structs depend.
    private long padding1;
    private long padding2;
    private long padding3;

    /** Go's {@code New}: makes a value when the pool has none. */
    @GoName("New")
    public @Nullable Supplier<? extends @Nullable Object> goNew;

    /** An empty pool whose {@link #get} gives nil when it has nothing. */
    public Pool() {}

    /** An empty pool that makes its values with {@code goNew}. */
    public Pool(@Nullable Supplier<? extends @Nullable Object> goNew) {
        this.goNew = goNew;
    }

    /** Takes a value out, or makes one. */
    public @Nullable Object get() {
        AtomicReferenceArray<@Nullable Object> slots = slots();
        for (int i = 0, home = home(); i < SLOTS; i++) {
            int slot = home + i & SLOTS - 1;
            Object spare = slots.get(slot);
            if (spare != null && slots.compareAndSet(slot, spare, null)) {
                return spare;
            }
        }
        return goNew == null ? null : goNew.get();
    }

    /** Offers a value for reuse. */
    public void put(@Nullable Object x) {
        AtomicReferenceArray<@Nullable Object> slots = slots();
        for (int i = 0, home = home(); i < SLOTS; i++) {
            int slot = home + i & SLOTS - 1;
            if (slots.get(slot) == null && slots.compareAndSet(slot, null, x)) {
                return;
            }
        }
    }

    /** Where this thread looks first, so that it tends to get back what it put. */
    private static int home() {
        return System.identityHashCode(Thread.currentThread());
    }

    private AtomicReferenceArray<@Nullable Object> slots() {
        SoftReference<AtomicReferenceArray<@Nullable Object>> kept = spares;
        AtomicReferenceArray<@Nullable Object> slots = kept == null ? null : kept.get();
        if (slots == null) {
            slots = new AtomicReferenceArray<>(SLOTS);
            spares = new SoftReference<>(slots);
        }
        return slots;
    }
}
