package dev.goslice;

import dev.goslice.internal.text.Runes;
import dev.goslice.internal.text.Words;
import java.util.function.IntPredicate;

/** What {@link Strings} and {@link Bytes} find out rune by rune. Positions count from the start of the string. */
final class RuneSearch {
    /** Go's white space. The loops here and in {@link Pieces} know it, and test for it without a call. */
    static final IntPredicate SPACE = Unicode::isSpace;

    private static final int CASE_BIT = 'a' ^ 'A';

    private RuneSearch() {}

    /** Where the first rune that passes the test starts, or -1. */
    static int indexWhere(GoString s, IntPredicate test) {
        for (int at = s.offset, end = s.end(); at < end; ) {
            int decoded = Runes.first(s.array, at, end);
            if (passes(test, Runes.rune(decoded))) {
                return at - s.offset;
            }
            at += Runes.size(decoded);
        }
        return -1;
    }

    /** Where the last rune that passes the test starts, or -1. */
    static int lastIndexWhere(GoString s, IntPredicate test) {
        for (int at = s.end(); at > s.offset; ) {
            int decoded = Runes.last(s.array, s.offset, at);
            at -= Runes.size(decoded);
            if (passes(test, Runes.rune(decoded))) {
                return at - s.offset;
            }
        }
        return -1;
    }

    /** Where {@code s} starts once the runes that pass the test are trimmed from it. */
    static int trimmedStart(GoString s, IntPredicate test) {
        int at = s.offset;
        int end = s.end();
        while (at < end) {
            int decoded = Runes.first(s.array, at, end);
            if (!passes(test, Runes.rune(decoded))) {
                break;
            }
            at += Runes.size(decoded);
        }
        return at - s.offset;
    }

    /**
     * Where {@code s} ends once the runes that pass the test are trimmed from it, going back as far as {@code start}.
     */
    static int trimmedEnd(GoString s, int start, IntPredicate test) {
        int from = s.offset + start;
        int end = s.end();
        while (end > from) {
            int decoded = Runes.last(s.array, from, end);
            if (!passes(test, Runes.rune(decoded))) {
                break;
            }
            end -= Runes.size(decoded);
        }
        return end - s.offset;
    }

    // Most strings need no trimming and differ at once. These tests say so, and are small enough to inline.

    /** Whether both ends are ASCII above the space. */
    static boolean endsVisibly(GoString s) {
        return s.len > 0 && s.array[s.offset] > ' ' && s.array[s.end() - 1] > ' ';
    }

    /** Whether both ends are ASCII that is not in a short cutset. */
    static boolean endsOutside(GoString s, GoString cutset) {
        if (s.len == 0 || cutset.len > Long.BYTES) {
            return false;
        }
        int first = s.array[s.offset];
        int last = s.array[s.end() - 1];
        long members = Words.upTo(cutset.array, cutset.offset, cutset.len);
        return (first | last) >= 0
                && (Words.markZero(members ^ Words.repeated(first)) | Words.markZero(members ^ Words.repeated(last)))
                        == 0;
    }

    static boolean equalFold(GoString a, GoString b) {
        if (a.len > 0 && b.len > 0) {
            int left = a.array[a.offset];
            int right = b.array[b.offset];
            if ((left | right) >= 0 && ((left ^ right) & ~CASE_BIT) != 0) {
                return false;
            }
        }
        return allRunesFold(a, b);
    }

    private static boolean allRunesFold(GoString a, GoString b) {
        int i = a.offset;
        int j = b.offset;
        while (i < a.end() && j < b.end()) {
            int left = Runes.first(a.array, i, a.end());
            int right = Runes.first(b.array, j, b.end());
            if (left != right && !foldsTo(Runes.rune(left), Runes.rune(right))) {
                return false;
            }
            i += Runes.size(left);
            j += Runes.size(right);
        }
        return i == a.end() && j == b.end();
    }

    private static boolean foldsTo(int r, int other) {
        if ((r | other) <= Unicode.MAX_ASCII) {
            return Unicode.toLower(r) == Unicode.toLower(other);
        }
        int folded = r;
        do {
            folded = Unicode.simpleFold(folded);
        } while (folded != other && folded != r);
        return folded == other;
    }

    static boolean passes(IntPredicate test, int r) {
        if (test instanceof RuneSet set) {
            return set.test(r);
        }
        return test == SPACE ? Unicode.isSpace(r) : test.test(r);
    }
}
