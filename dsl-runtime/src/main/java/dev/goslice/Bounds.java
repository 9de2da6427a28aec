package dev.goslice;

import java.util.Objects;

/** Go's bounds checks. The checks are small enough to inline, and the messages are built out of line. */
final class Bounds {
    private Bounds() {}

    static boolean holds(int index, int len) {
        return index >= 0 && index < len;
    }

    static boolean holds(long index, int len) {
        // The JIT drops the first test if the index was masked or shifted down.
        return index >>> Integer.SIZE - 1 == 0 && holds((int) index, len);
    }

    /** Checks {@code s[index]}. */
    static int index(int index, int len) {
        if (index < 0 || index >= len) {
            throw indexPanic(index, len);
        }
        return index;
    }

    /** Checks {@code s[index]}. */
    static int index(long index, int len) {
        try {
            // The JIT makes this one comparison, where it would leave the test above as two.
            return (int) Objects.checkIndex(index, (long) len);
        } catch (IndexOutOfBoundsException outside) {
            throw indexPanic(index, len);
        }
    }

    /** Checks {@code s[index]}, and gives its place in the array. */
    static int place(int offset, int index, int len) {
        return offset + index(index, len);
    }

    /** Checks {@code s[index]}, and gives its place in the array. */
    static int place(int offset, long index, int len) {
        // Added before the check, the sum is still a loop's counter plus a constant to the JIT.
        int place = offset + (int) index;
        index(index, len);
        return place;
    }

    /**
     * Checks several neighbouring indices at once, and gives the lowest.
     *
     * @param order each index's distance from the lowest, in four bits, in the order of the checks from the low end
     */
    static int run(long first, int count, int order, int len) {
        long lowest = first - (order & 0xF);
        if (lowest < 0 || lowest > len - count) {
            for (int i = 0; i < count; i++) {
                index(lowest + (order >>> 4 * i & 0xF), len);
            }
        }
        return (int) lowest;
    }

    /** Checks {@code s[low:high]} on a slice. */
    static void slice(long low, long high, int cap) {
        if (low < 0 || low > high || high > cap) {
            throw slicePanic(low, high, cap, "capacity");
        }
    }

    /** Checks {@code s[low:high]} on a string or array. */
    static void substring(long low, long high, int len) {
        if (low < 0 || low > high || high > len) {
            throw slicePanic(low, high, len, "length");
        }
    }

    /** Checks {@code s[low:high:max]} on a slice. */
    static void slice(long low, long high, long max, int cap) {
        slice(low, high, max, cap, "capacity");
    }

    /** Checks {@code s[low:high:max]} against a limit that the message calls by the given name. */
    static void slice(long low, long high, long max, int limit, String limitName) {
        if (low < 0 || low > high || high > max || max > limit) {
            throw slicePanic(low, high, max, limit, limitName);
        }
    }

    private static GoPanic indexPanic(long index, int len) {
        return panic("index", "[" + index + "]" + (index < 0 ? "" : " with length " + len));
    }

    private static GoPanic slicePanic(long low, long high, int limit, String limitName) {
        if (high < 0 || high > limit) {
            return panic("slice bounds", "[:" + high + "]" + (high < 0 ? "" : " with " + limitName + " " + limit));
        }
        return panic("slice bounds", "[" + low + ":" + (low < 0 ? "" : high) + "]");
    }

    private static GoPanic slicePanic(long low, long high, long max, int limit, String limitName) {
        if (max < 0 || max > limit) {
            return panic("slice bounds", "[::" + max + "]" + (max < 0 ? "" : " with " + limitName + " " + limit));
        }
        if (high < 0 || high > max) {
            return panic("slice bounds", "[:" + high + ":" + (high < 0 ? "" : max) + "]");
        }
        return panic("slice bounds", "[" + low + ":" + (low < 0 ? "" : high) + ":]");
    }

    private static GoPanic panic(String what, String numbers) {
        return GoPanic.runtimeError(what + " out of range" + (Platform.GO >= 13 ? " " + numbers : ""));
    }
}
