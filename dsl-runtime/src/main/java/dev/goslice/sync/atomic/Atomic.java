package dev.goslice.sync.atomic;

import dev.goslice.Ptr;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/**
 * The functions of Go's {@code sync/atomic}, on a pointer to any variable, field or element. Each holds a lock that
 * belongs to the variable, so the types of this package, such as {@link Int64}, are faster.
 */
public final class Atomic {
    private static final Object[] LOCKS = new Object[64];

    static {
        Arrays.setAll(LOCKS, i -> new Object());
    }

    private Atomic() {}

    /** {@code *addr}. */
    public static int loadInt32(Ptr<Integer> addr) {
        return load(addr);
    }

    /** {@code *addr = val}. */
    public static void storeInt32(Ptr<Integer> addr, long val) {
        swapInt32(addr, val);
    }

    /** {@code *addr = val}; returns the old value. */
    public static int swapInt32(Ptr<Integer> addr, long val) {
        return update(addr, old -> (int) val);
    }

    /** {@code *addr = val} if it is {@code old}; returns whether it was. */
    public static boolean compareAndSwapInt32(Ptr<Integer> addr, long old, long val) {
        return compareAndSwap(addr, (int) old, (int) val);
    }

    /** {@code *addr += delta}; returns the new value. */
    public static int addInt32(Ptr<Integer> addr, long delta) {
        return (int) (update(addr, old -> (int) (old + delta)) + delta);
    }

    /** {@code *addr &= mask}; returns the old value. */
    public static int andInt32(Ptr<Integer> addr, long mask) {
        return update(addr, old -> (int) (old & mask));
    }

    /** {@code *addr |= mask}; returns the old value. */
    public static int orInt32(Ptr<Integer> addr, long mask) {
        return update(addr, old -> (int) (old | mask));
    }

    /** {@code *addr}. */
    public static long loadUint32(Ptr<Long> addr) {
        return load(addr);
    }

    /** {@code *addr = val}. */
    public static void storeUint32(Ptr<Long> addr, long val) {
        swapUint32(addr, val);
    }

    /** {@code *addr = val}; returns the old value. */
    public static long swapUint32(Ptr<Long> addr, long val) {
        return update(addr, old -> uint32(val));
    }

    /** {@code *addr = val} if it is {@code old}; returns whether it was. */
    public static boolean compareAndSwapUint32(Ptr<Long> addr, long old, long val) {
        return compareAndSwap(addr, uint32(old), uint32(val));
    }

    /** {@code *addr += delta}; returns the new value. */
    public static long addUint32(Ptr<Long> addr, long delta) {
        return uint32(update(addr, old -> uint32(old + delta)) + delta);
    }

    /** {@code *addr &= mask}; returns the old value. */
    public static long andUint32(Ptr<Long> addr, long mask) {
        return update(addr, old -> uint32(old & mask));
    }

    /** {@code *addr |= mask}; returns the old value. */
    public static long orUint32(Ptr<Long> addr, long mask) {
        return update(addr, old -> uint32(old | mask));
    }

    /** {@code *addr}. */
    public static long loadInt64(Ptr<Long> addr) {
        return load(addr);
    }

    /** {@code *addr = val}. */
    public static void storeInt64(Ptr<Long> addr, long val) {
        swapInt64(addr, val);
    }

    /** {@code *addr = val}; returns the old value. */
    public static long swapInt64(Ptr<Long> addr, long val) {
        return update(addr, old -> val);
    }

    /** {@code *addr = val} if it is {@code old}; returns whether it was. */
    public static boolean compareAndSwapInt64(Ptr<Long> addr, long old, long val) {
        return compareAndSwap(addr, old, val);
    }

    /** {@code *addr += delta}; returns the new value. */
    public static long addInt64(Ptr<Long> addr, long delta) {
        return update(addr, old -> old + delta) + delta;
    }

    /** {@code *addr &= mask}; returns the old value. */
    public static long andInt64(Ptr<Long> addr, long mask) {
        return update(addr, old -> old & mask);
    }

    /** {@code *addr |= mask}; returns the old value. */
    public static long orInt64(Ptr<Long> addr, long mask) {
        return update(addr, old -> old | mask);
    }

    /** {@code *addr}. */
    public static long loadUint64(Ptr<Long> addr) {
        return load(addr);
    }

    /** {@code *addr = val}. */
    public static void storeUint64(Ptr<Long> addr, long val) {
        swapUint64(addr, val);
    }

    /** {@code *addr = val}; returns the old value. */
    public static long swapUint64(Ptr<Long> addr, long val) {
        return update(addr, old -> val);
    }

    /** {@code *addr = val} if it is {@code old}; returns whether it was. */
    public static boolean compareAndSwapUint64(Ptr<Long> addr, long old, long val) {
        return compareAndSwap(addr, old, val);
    }

    /** {@code *addr += delta}; returns the new value. */
    public static long addUint64(Ptr<Long> addr, long delta) {
        return update(addr, old -> old + delta) + delta;
    }

    /** {@code *addr &= mask}; returns the old value. */
    public static long andUint64(Ptr<Long> addr, long mask) {
        return update(addr, old -> old & mask);
    }

    /** {@code *addr |= mask}; returns the old value. */
    public static long orUint64(Ptr<Long> addr, long mask) {
        return update(addr, old -> old | mask);
    }

    /** {@code *addr}. */
    public static long loadUintptr(Ptr<Long> addr) {
        return load(addr);
    }

    /** {@code *addr = val}. */
    public static void storeUintptr(Ptr<Long> addr, long val) {
        swapUintptr(addr, val);
    }

    /** {@code *addr = val}; returns the old value. */
    public static long swapUintptr(Ptr<Long> addr, long val) {
        return update(addr, old -> val);
    }

    /** {@code *addr = val} if it is {@code old}; returns whether it was. */
    public static boolean compareAndSwapUintptr(Ptr<Long> addr, long old, long val) {
        return compareAndSwap(addr, old, val);
    }

    /** {@code *addr += delta}; returns the new value. */
    public static long addUintptr(Ptr<Long> addr, long delta) {
        return update(addr, old -> old + delta) + delta;
    }

    /** {@code *addr &= mask}; returns the old value. */
    public static long andUintptr(Ptr<Long> addr, long mask) {
        return update(addr, old -> old & mask);
    }

    /** {@code *addr |= mask}; returns the old value. */
    public static long orUintptr(Ptr<Long> addr, long mask) {
        return update(addr, old -> old | mask);
    }

    private static <T> T load(Ptr<T> addr) {
        synchronized (lockOf(addr)) {
            return addr.get();
        }
    }

    /** Returns the old value. */
    private static <T> T update(Ptr<T> addr, UnaryOperator<T> change) {
        synchronized (lockOf(addr)) {
            T old = addr.get();
            addr.set(change.apply(old));
            return old;
        }
    }

    private static <T> boolean compareAndSwap(Ptr<T> addr, T expected, T val) {
        return update(addr, old -> old.equals(expected) ? val : old).equals(expected);
    }

    /** Two pointers to one variable are equal, and so have one hash. */
    private static Object lockOf(Ptr<?> addr) {
        return LOCKS[addr.hashCode() & LOCKS.length - 1];
    }

    private static long uint32(long value) {
        return value & 0xFFFF_FFFFL;
    }
}
