package dev.goslice;

import java.util.function.IntPredicate;

/** The edits of {@link Slices} that move elements within an array. */
final class Splicing {
    /** Since this version, an edit zeroes the elements that it leaves behind. */
    private static final int ZEROES_TAIL = 22;

    private Splicing() {}

    static <T> GoSlice<T> insert(GoSlice<T> s, long at, GoSlice<T> values) {
        if (Platform.GO < 22) {
            if (values.len == 0) {
                return s;
            }
            failAsGo121(s, at, values.len);
        }
        Bounds.slice(at, s.len, s.cap);
        return splice(s, (int) at, (int) at, values);
    }

    static <T> GoSlice<T> delete(GoSlice<T> s, long from, long to) {
        if (Platform.GO >= 22) {
            Bounds.slice(from, to, s.len, s.cap);
        } else {
            checkRange(s, from, to);
        }
        return keep(s, splice(s, (int) from, (int) to, s.view(0, 0, 0)).len);
    }

    static <T> GoSlice<T> replace(GoSlice<T> s, long from, long to, GoSlice<T> values) {
        Bounds.slice(from, to, s.cap);
        if (from == to) {
            return insert(s, from, values);
        }
        checkRange(s, from, to);
        GoSlice<T> result = splice(s, (int) from, (int) to, values);
        // Go 1.22 alone forgets the tail when the range reaches the end.
        return result.len < s.len ? shortened(s, result.len, to == s.len ? 23 : ZEROES_TAIL) : result;
    }

    /**
     * Closes up over the elements whose index passes the test, and returns how many are left. The test is asked in
     * order, before the element or its left neighbour changes.
     */
    static <T> int drop(GoSlice<T> s, IntPredicate test) {
        int kept = 0;
        for (int i = 0; i < s.len; i++) {
            if (!test.test(i)) {
                if (kept != i) {
                    s.store(kept, s.peek(i));
                }
                kept++;
            }
        }
        return kept;
    }

    /** What an edit returns once the elements that it keeps are at the front. */
    static <T> GoSlice<T> keep(GoSlice<T> s, int count) {
        return shortened(s, count, ZEROES_TAIL);
    }

    /** Go 1.21 does not check where it is told to insert, so a bad index fails in whichever step first uses it. */
    private static void failAsGo121(GoSlice<?> s, long at, long count) {
        long total = s.len + count;
        if (total > s.cap) {
            Bounds.slice(0, at, s.cap);
            if (at > total) {
                throw GoPanic.runtimeError("makeslice: len out of range");
            }
        }
        Bounds.slice(at + count, total, Integer.MAX_VALUE);
    }

    private static void checkRange(GoSlice<?> s, long from, long to) {
        Bounds.slice(from, to, s.cap);
        Bounds.slice(to, s.len, s.cap);
    }

    /** Puts the values in the place of {@code s[from:to]}: within the array if the result fits, as append would. */
    private static <T> GoSlice<T> splice(GoSlice<T> s, int from, int to, GoSlice<T> values) {
        int tail = s.len - to;
        int count = values.len;
        GoSlice<T> source = values;
        if (values.storage() == s.storage() && count > 0 && tail > 0) {
            source = values.header();
            source.moveTo(count);
        }
        GoSlice<T> result = s.view(0, from, s.cap);
        result.extend(Growth.arrayLength((long) count + tail));
        if (result.storage() != s.storage() || from + count != to) {
            result.copyFrom(from + count, s, to, tail);
        }
        result.copyFrom(from, source, 0, count);
        return result;
    }

    private static <T> GoSlice<T> shortened(GoSlice<T> s, int len, int zeroesSince) {
        if (Platform.GO >= zeroesSince) {
            s.zero(len, s.len);
        }
        return s.view(0, len, s.cap);
    }
}
