package dev.goslice;

import dev.goslice.internal.text.Runes;
import dev.goslice.internal.text.Words;

/** Searching by bytes, for {@link Strings} and {@link Bytes}. Positions count from the start of the string searched. */
final class Search {
    /** How many bytes a search may compare in vain, beyond a few for each byte it has passed. */
    private static final int WASTE_ALLOWED = 256;

    /** How many bytes are searched a word at a time before a loop for long distances takes over. */
    private static final int NEAR = 64;

    private Search() {}

    static int indexByte(GoString s, int from, int b) {
        int at = s.offset + from;
        int end = s.end();
        int found = scan(s.array, at, end - at > NEAR ? at + NEAR : end, b);
        if (found < 0 && end - at > NEAR) {
            found = scanFar(s.array, at + NEAR, end, b);
        }
        return found < 0 ? -1 : found - s.offset;
    }

    /** Takes longer steps the further it has come, since a byte that comes soon must not cost a whole block. */
    private static int scanFar(byte[] bytes, int from, int to, int b) {
        int at = from;
        if (to - at > 2 * Words.BLOCK) {
            at = Words.skipWordsWithout(b, bytes, at, from + Words.BLOCK);
            at = at < from + Words.BLOCK ? at : Words.skipBlocksWithout(b, bytes, at, to);
        }
        return scan(bytes, Words.skipWordsWithout(b, bytes, at, to), to, b);
    }

    private static int scan(byte[] bytes, int from, int to, int b) {
        long pattern = Words.repeated(b);
        int at = from;
        for (; at < to - 7; at += Long.BYTES) {
            long hits = Words.markZero(Words.at(bytes, at) ^ pattern);
            if (hits != 0) {
                return at + Words.firstMarked(hits);
            }
        }
        if (at >= to) {
            return -1;
        }
        int found = at + Words.firstMarked(Words.markZero(Words.upTo(bytes, at, to - at) ^ pattern));
        return found < to ? found : -1;
    }

    static int lastIndexByte(GoString s, int b) {
        int at = s.len - 1;
        while (at >= 0 && s.array[s.offset + at] != (byte) b) {
            at--;
        }
        return at;
    }

    /** The first match at or after {@code from}. Only places where the first and last bytes fit are compared. */
    static int index(GoString s, int from, GoString part) {
        if (part.len <= 1) {
            return part.len == 0 ? from : indexByte(s, from, part.array[part.offset]);
        }
        long wasted = 0;
        for (int at = candidate(s, from, part); at >= 0; at = candidate(s, at + 1, part)) {
            if (s.matches(at, part)) {
                return at;
            }
            wasted += part.len;
            if (wasted > WASTE_ALLOWED + 4L * (at - from)) {
                return scanOnce(s, at, part, 1);
            }
        }
        return -1;
    }

    private static int candidate(GoString s, int from, GoString part) {
        byte[] bytes = s.array;
        int span = part.len - 1;
        long firsts = Words.repeated(part.array[part.offset]);
        long lasts = Words.repeated(part.array[part.offset + span]);
        int at = s.offset + from;
        int end = s.end() - span;
        for (; at < end - 7; at += Long.BYTES) {
            long hits = Words.markZero(Words.at(bytes, at) ^ firsts | Words.at(bytes, at + span) ^ lasts);
            if (hits != 0) {
                return at + Words.firstMarked(hits) - s.offset;
            }
        }
        if (at >= end) {
            return -1;
        }
        long misses = Words.upTo(bytes, at, end - at) ^ firsts | Words.upTo(bytes, at + span, end - at) ^ lasts;
        int found = at + Words.firstMarked(Words.markZero(misses));
        return found < end ? found - s.offset : -1;
    }

    static int lastIndex(GoString s, GoString part) {
        if (part.len == 0) {
            return s.len;
        }
        long wasted = 0;
        for (int at = s.len - part.len; at >= 0; at--) {
            if (s.array[s.offset + at] == part.array[part.offset]) {
                if (s.matches(at, part)) {
                    return at;
                }
                wasted += part.len;
                if (wasted > WASTE_ALLOWED + 4L * (s.len - at)) {
                    return scanOnce(s, at + part.len - 1, part, -1);
                }
            }
        }
        return -1;
    }

    /** Knuth, Morris and Pratt's search in either direction, which stays linear on repetitive text. */
    private static int scanOnce(GoString s, int from, GoString part, int step) {
        int origin = step > 0 ? part.offset : part.end() - 1;
        int[] borders = new int[part.len];
        for (int i = 1; i < part.len; i++) {
            borders[i] = advance(part.array, origin, step, borders, borders[i - 1], part.array[origin + step * i]);
        }
        int matched = 0;
        for (int at = from; at >= 0 && at < s.len; at += step) {
            matched = advance(part.array, origin, step, borders, matched, s.array[s.offset + at]);
            if (matched == part.len) {
                return step > 0 ? at + 1 - matched : at;
            }
        }
        return -1;
    }

    private static int advance(byte[] part, int origin, int step, int[] borders, int matched, byte next) {
        int length = matched;
        while (length > 0 && part[origin + step * length] != next) {
            length = borders[length - 1];
        }
        return part[origin + step * length] == next ? length + 1 : 0;
    }

    /** Matches that do not overlap. The empty string matches around every rune. */
    static int count(GoString s, GoString part) {
        if (part.len <= 1) {
            return part.len == 0 ? s.runeCount() + 1 : countByte(s, part.array[part.offset]);
        }
        int count = 0;
        for (int at = index(s, 0, part); at >= 0; at = index(s, at + part.len, part)) {
            count++;
        }
        return count;
    }

    private static int countByte(GoString s, byte b) {
        byte[] bytes = s.array;
        long pattern = Words.repeated(b);
        int count = 0;
        int at = s.offset;
        int end = s.end();
        for (; at <= end - Words.COUNTED; at += Words.COUNTED) {
            count += Words.count(b, bytes, at);
        }
        for (; at < end - 7; at += Long.BYTES) {
            count += Words.countZeros(Words.at(bytes, at) ^ pattern);
        }
        // The lanes past the end are made to differ.
        return count + Words.countZeros(Words.upTo(bytes, at, end - at) ^ pattern | -1L << (end - at) * Byte.SIZE);
    }

    static int indexRune(GoString s, int r) {
        if (r >= 0 && r <= Unicode.MAX_ASCII) {
            return indexByte(s, 0, r);
        }
        if (r == Unicode.REPLACEMENT_CHAR) {
            return RuneSearch.indexWhere(s, each -> each == Unicode.REPLACEMENT_CHAR);
        }
        return Runes.isValid(r) ? index(s, 0, GoString.fromRune(r)) : -1;
    }
}
