package dev.goslice;

/**
 * Go's operations on integers, where Java's operators give something else. A {@code uint64} is the bits of a
 * {@code long}; its division, remainder and comparison are {@link Long#divideUnsigned} and its neighbours.
 */
public final class Ints {
    private static final double TWO_TO_THE_63 = 0x1p63;
    private static final double TWO_TO_THE_31 = 0x1p31;

    private Ints() {}

    /** {@code x << count}, which is 0 from a count of 64 on. A negative count panics. */
    public static long shl(long x, long count) {
        return isBelow(count, Long.SIZE) ? x << count : 0;
    }

    /** {@code x >> count} for a signed {@code x}, which leaves only the sign from a count of 64 on. */
    public static long shr(long x, long count) {
        return x >> (isBelow(count, Long.SIZE) ? count : Long.SIZE - 1);
    }

    /** {@code x >> count} for an unsigned {@code x}, which is 0 from a count of 64 on. */
    public static long ushr(long x, long count) {
        return isBelow(count, Long.SIZE) ? x >>> count : 0;
    }

    /** {@code x << count}, which is 0 from a count of 32 on. A negative count panics. */
    public static int shl(int x, long count) {
        return isBelow(count, Integer.SIZE) ? x << count : 0;
    }

    /** {@code x >> count} for a signed {@code x}, which leaves only the sign from a count of 32 on. */
    public static int shr(int x, long count) {
        return x >> (isBelow(count, Integer.SIZE) ? count : Integer.SIZE - 1);
    }

    /** {@code x >> count} for an unsigned {@code x}, which is 0 from a count of 32 on. */
    public static int ushr(int x, long count) {
        return isBelow(count, Integer.SIZE) ? x >>> count : 0;
    }

    /** A {@code uint64} as the count of a shift: one that Java would read as negative is merely huge. */
    public static long count(long unsigned) {
        return unsigned < 0 ? Long.MAX_VALUE : unsigned;
    }

    /** {@code int64(x)} for a {@code uint64}: the same bits. It tells the checker that a sign is meant from here on. */
    public static long signed(long unsigned) {
        return unsigned;
    }

    /** A Go {@code int} for Java's {@code switch}: itself if it fits, and otherwise {@link Integer#MIN_VALUE}. */
    public static int selector(long x) {
        return (int) x == x ? (int) x : Integer.MIN_VALUE;
    }

    /** {@code float64(x)} for a {@code uint64}. */
    public static double toDouble(long unsigned) {
        return unsigned >= 0 ? unsigned : 2 * (double) halved(unsigned);
    }

    /** {@code float32(x)} for a {@code uint64}. */
    public static float toFloat(long unsigned) {
        return unsigned >= 0 ? unsigned : 2 * (float) halved(unsigned);
    }

    /** {@code int64(x)}. As on amd64, NaN and whatever does not fit give the least value, where Java's cast clamps. */
    public static long toInt64(double x) {
        return x < TWO_TO_THE_63 ? (long) x : Long.MIN_VALUE;
    }

    /** {@code uint64(x)}, as on amd64. */
    public static long toUint64(double x) {
        return x < TWO_TO_THE_63 ? (long) x : toInt64(x - TWO_TO_THE_63) | Long.MIN_VALUE;
    }

    /** {@code int32(x)}. As on amd64, NaN and whatever does not fit give the least value, where Java's cast clamps. */
    public static int toInt32(double x) {
        return x < TWO_TO_THE_31 ? (int) x : Integer.MIN_VALUE;
    }

    /** {@code min(a, b)} for {@code uint64}s. */
    public static long minUnsigned(long a, long b) {
        return Long.compareUnsigned(a, b) <= 0 ? a : b;
    }

    /** {@code max(a, b)} for {@code uint64}s. */
    public static long maxUnsigned(long a, long b) {
        return Long.compareUnsigned(a, b) >= 0 ? a : b;
    }

    private static boolean isBelow(long count, int width) {
        if (count < 0) {
            throw GoPanic.runtimeError("negative shift amount");
        }
        return count < width;
    }

    /** Keeps a trace of the lowest bit, so that rounding the half goes the way rounding the whole would. */
    private static long halved(long unsigned) {
        return unsigned >>> 1 | unsigned & 1;
    }
}
