package dev.goslice;

/** Go's bounds checks. The checks are small enough to inline, and the messages are built out of line. */
final class Bounds {
    private Bounds() {}

    /** Checks {@code s[index]}. */
    static int index(int index, int len) {
        if (index < 0 || index >= len) {
            throw indexPanic(index, len);
        }
        return index;
    }

    /** Checks {@code s[index]}. */
    static int index(long index, int len) {
        return index(narrow(index, len), len);
    }

    /** The index as an {@code int}, still to be checked; one that does not fit is out of range already. */
    static int narrow(long index, int len) {
        if ((int) index != index) {
            throw indexPanic(index, len);
        }
        return (int) index;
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
