package dev.goslice.cmp;

import dev.goslice.GoString;
import dev.goslice.Strings;

/** Go's {@code cmp} package. Each comparison gives -1, 0 or 1. */
public final class Cmp {
    private Cmp() {}

    /** The order of two signed integers. */
    public static int compare(long x, long y) {
        return Long.compare(x, y);
    }

    /** The order of two floats. Unlike {@code Double.compare}, NaN comes first and the two zeros are equal. */
    public static int compare(double x, double y) {
        return less(x, y) ? -1 : less(y, x) ? 1 : 0;
    }

    /** The order of two strings, byte by byte. */
    public static int compare(CharSequence x, CharSequence y) {
        return Strings.compare(x, y);
    }

    /** The order of two unsigned 64-bit integers. */
    public static int compareUnsigned(long x, long y) {
        return Long.compareUnsigned(x, y);
    }

    /** Whether {@code x} comes before {@code y}. */
    public static boolean less(long x, long y) {
        return x < y;
    }

    /** Whether {@code x} comes before {@code y}, as NaN does before every number. */
    public static boolean less(double x, double y) {
        return x < y || Double.isNaN(x) && !Double.isNaN(y);
    }

    /** Whether {@code x} comes before {@code y}, byte by byte. */
    public static boolean less(CharSequence x, CharSequence y) {
        return compare(x, y) < 0;
    }

    /** The first of the values that is not 0, if there is one. */
    public static int or(int... values) {
        for (int value : values) {
            if (value != 0) {
                return value;
            }
        }
        return 0;
    }

    /** The first of the values that is not 0, if there is one. */
    public static long or(long... values) {
        for (long value : values) {
            if (value != 0) {
                return value;
            }
        }
        return 0;
    }

    /** The first of the values that is not 0, if there is one. */
    public static double or(double... values) {
        for (double value : values) {
            if (value != 0) {
                return value;
            }
        }
        return 0;
    }

    /** The first of the values that is not empty, if there is one. */
    public static GoString or(CharSequence... values) {
        for (CharSequence value : values) {
            if (!value.isEmpty()) {
                return GoString.of(value);
            }
        }
        return GoString.EMPTY;
    }
}
