package dev.goslice.internal.text;

import dev.goslice.Unicode;

/**
 * UTF-8 on ranges of arrays. Decoding returns the rune and its size packed in one {@code int}, which {@link #rune} and
 * {@link #size} take apart. An ASCII character stands for itself and all else is negative, so that a loop moves past
 * ASCII on a predicted branch instead of waiting for the byte.
 */
public final class Runes {
    private static final int SIZE_BITS = 3;

    /** A byte that begins no valid sequence. */
    public static final int INVALID = pack(Unicode.REPLACEMENT_CHAR, 1);

    /** The result of decoding an empty range. */
    public static final int NONE = pack(Unicode.REPLACEMENT_CHAR, 0);

    private Runes() {}

    public static int rune(int decoded) {
        return decoded >= 0 ? decoded : ~decoded >> SIZE_BITS;
    }

    public static int size(int decoded) {
        return decoded >= 0 ? 1 : ~decoded & (1 << SIZE_BITS) - 1;
    }

    private static int pack(int r, int size) {
        return ~(r << SIZE_BITS | size);
    }

    /** The first rune of a range that is not empty. */
    public static int first(byte[] bytes, int from, int to) {
        int lead = bytes[from];
        return lead >= 0 ? lead : multibyte(bytes, from, to);
    }

    private static int multibyte(byte[] bytes, int from, int to) {
        int lead = bytes[from] & 0xFF;
        if (to - from < 2 || !continues(bytes[from + 1])) {
            return INVALID;
        }
        int bits = lead << 6 | bytes[from + 1] & 0x3F;
        if (lead < 0xE0) {
            return lead >= 0xC2 ? pack(bits & 0x7FF, 2) : INVALID;
        }
        if (to - from < 3 || !continues(bytes[from + 2])) {
            return INVALID;
        }
        bits = bits << 6 | bytes[from + 2] & 0x3F;
        if (lead < 0xF0) {
            char r = (char) bits;
            return r >= 0x800 && !Character.isSurrogate(r) ? pack(r, 3) : INVALID;
        }
        if (to - from < 4 || !continues(bytes[from + 3])) {
            return INVALID;
        }
        int r = (bits << 6 | bytes[from + 3] & 0x3F) & 0x3FFFFF;
        return Character.isSupplementaryCodePoint(r) ? pack(r, 4) : INVALID;
    }

    /** The last rune of a range that is not empty. */
    public static int last(byte[] bytes, int from, int to) {
        int last = bytes[to - 1];
        return last >= 0 ? last : lastMultibyte(bytes, from, to);
    }

    private static int lastMultibyte(byte[] bytes, int from, int to) {
        int start = to - 1;
        while (start > from && to - start < 4 && continues(bytes[start])) {
            start--;
        }
        int decoded = first(bytes, start, to);
        return start + size(decoded) == to ? decoded : INVALID;
    }

    public static boolean continues(byte b) {
        return b < (byte) 0xC0;
    }

    public static int count(byte[] bytes, int from, int to) {
        int count = to - from;
        for (int at = asciiEnd(bytes, from, to); at < to; ) {
            int size = size(multibyte(bytes, at, to));
            count -= size - 1;
            at = asciiEnd(bytes, at + size, to);
        }
        return count;
    }

    /** Where the first byte that is not ASCII is, or else {@code to}. */
    private static int asciiEnd(byte[] bytes, int from, int to) {
        int at = from;
        // In most non-Latin scripts, one multi-byte rune follows another.
        if (at < to && bytes[at] < 0) {
            return at;
        }
        for (; at < to - 7; at += Long.BYTES) {
            long marks = Words.markHigh(Words.at(bytes, at));
            if (marks != 0) {
                return at + Words.firstMarked(marks);
            }
        }
        return at + Math.min(to - at, Words.firstMarked(Words.markHigh(Words.upTo(bytes, at, to - at))));
    }

    /**
     * Counts the bytes that are not continuation bytes. That needs no branch, and equals the number of runes unless the
     * text is invalid, when it may be too low.
     */
    public static int countStarts(byte[] bytes, int from, int to) {
        int count = to - from;
        int at = from;
        for (; at < to - 7; at += Long.BYTES) {
            count -= Words.countContinuations(Words.at(bytes, at));
        }
        for (; at < to; at++) {
            count -= continues(bytes[at]) ? 1 : 0;
        }
        return count;
    }

    public static boolean areValid(byte[] bytes, int from, int to) {
        for (int at = asciiEnd(bytes, from, to); at < to; ) {
            int decoded = multibyte(bytes, at, to);
            if (decoded == INVALID) {
                return false;
            }
            at = asciiEnd(bytes, at + size(decoded), to);
        }
        return true;
    }

    public static boolean isValid(int r) {
        return Character.isValidCodePoint(r) && (r < Character.MIN_SURROGATE || r > Character.MAX_SURROGATE);
    }

    /** How many bytes {@link #encode} writes. */
    public static int encodedSize(int r) {
        if (r >= 0 && r < 0x800) {
            return r < 0x80 ? 1 : 2;
        }
        return Character.isSupplementaryCodePoint(r) ? 4 : 3;
    }

    /** Writes {@code r}, or U+FFFD if it is not valid, and returns the position after it. */
    public static int encode(byte[] bytes, int at, int r) {
        int size = encodedSize(r);
        if (size == 1) {
            bytes[at] = (byte) r;
        } else {
            int bits = isValid(r) ? r : Unicode.REPLACEMENT_CHAR;
            for (int i = size - 1; i > 0; i--, bits >>= 6) {
                bytes[at + i] = (byte) (0x80 | bits & 0x3F);
            }
            bytes[at] = (byte) (0xFF00 >> size | bits);
        }
        return at + size;
    }
}
