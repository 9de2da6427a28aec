package dev.goslice;

import dev.goslice.internal.text.Runes;
import dev.goslice.internal.text.Words;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** Where a string splits. {@link Strings} and {@link Bytes} each make their own kind of view of the pieces. */
final class Pieces {
    private int[] bounds;
    private int count;

    private Pieces(int expected) {
        bounds = new int[2 * expected];
    }

    /**
     * At most {@code limit} pieces, or all if it is negative. An empty separator parts the runes.
     *
     * @param kept how many bytes of the separator stay on each piece
     */
    static Pieces around(GoString s, GoString separator, int kept, long limit) {
        Pieces pieces = new Pieces(Math.min(s.len / 4 + 1, 32));
        int start = 0;
        while (pieces.count != limit - 1 && start < s.len) {
            int at = separator.len == 0 ? start + s.runeSizeAt(start) : Search.index(s, start, separator);
            if (at < 0 || at == s.len) {
                break;
            }
            pieces.add(start, at + kept);
            start = at + separator.len;
        }
        if (s.len > 0 || separator.len > 0) {
            pieces.add(start, s.len);
        }
        return pieces;
    }

    /** The longest runs of runes that are not gaps. */
    static Pieces between(GoString s, IntPredicate isGap) {
        Pieces pieces = new Pieces(Math.min(s.len / 4 + 1, 32));
        byte[] bytes = s.array;
        int start = 0;
        for (int at = 0; at < s.len; ) {
            if (isGap == RuneSearch.SPACE) {
                at = Words.skipVisibleAscii(bytes, s.offset + at, s.end()) - s.offset;
                if (at == s.len) {
                    break;
                }
            }
            int decoded = Runes.first(bytes, s.offset + at, s.end());
            int next = at + Runes.size(decoded);
            if (RuneSearch.passes(isGap, Runes.rune(decoded))) {
                if (start < at) {
                    pieces.add(start, at);
                }
                start = next;
            }
            at = next;
        }
        if (start < s.len) {
            pieces.add(start, s.len);
        }
        return pieces;
    }

    private void add(int start, int end) {
        if (2 * count == bounds.length) {
            bounds = Arrays.copyOf(bounds, Math.multiplyExact(bounds.length, 2));
        }
        bounds[2 * count] = start;
        bounds[2 * count + 1] = end;
        count++;
    }

    int count() {
        return count;
    }

    int start(int piece) {
        return bounds[2 * piece];
    }

    int end(int piece) {
        return bounds[2 * piece + 1];
    }
}
