package dev.goslice.internal.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Bytes taken eight at a time, as the lanes of a long. The first byte is the lowest lane. */
public final class Words {
    private static final VarHandle VIEW = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle HALVES = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    /** How many bytes {@link #skipBlocksWithout} takes at a time. */
    public static final int BLOCK = 2048;

    /** Fewer than 256 words, so that no lane's tally overflows. */
    public static final int COUNTED = 1024;

    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = ONES << 7;

    private Words() {}

    public static long at(byte[] bytes, int index) {
        return (long) VIEW.get(bytes, index);
    }

    /** Exactly four or eight bytes. */
    public static long of(byte[] bytes, int index, int count) {
        return count == Long.BYTES ? at(bytes, index) : half(bytes, index);
    }

    /** At most eight bytes, with zeros in the other lanes. One load beats a loop whose end is hard to predict. */
    public static long upTo(byte[] bytes, int index, int count) {
        // One load serves the array's end too: the JIT inlines only so much into a method, and each takes a lot.
        int start = Math.min(index, bytes.length - Long.BYTES);
        if (start < 0) {
            return ofShortArray(bytes, index, count);
        }
        // Two shifts, since Java has none by 64.
        return at(bytes, start) >>> (index - start) * Byte.SIZE & (1L << 4 * count << 4 * count) - 1;
    }

    /** Lanes that overlap hold the same byte, so a few cases cover every count. */
    private static long ofShortArray(byte[] bytes, int index, int count) {
        if (count == 0) {
            return 0;
        }
        long word = lane(bytes, index, 0) | lane(bytes, index, count >> 1) | lane(bytes, index, count - 1);
        return count < Integer.BYTES
                ? word
                : word
                        | lane(bytes, index, 1)
                        | lane(bytes, index, 2)
                        | lane(bytes, index, count - 3)
                        | lane(bytes, index, count - 2);
    }

    private static long half(byte[] bytes, int index) {
        return Integer.toUnsignedLong((int) HALVES.get(bytes, index));
    }

    private static long lane(byte[] bytes, int index, int lane) {
        return (bytes[index + lane] & 0xFFL) << lane * Byte.SIZE;
    }

    public static boolean equal(byte[] a, int i, byte[] b, int j, int count) {
        if (count <= Long.BYTES) {
            return upTo(a, i, count) == upTo(b, j, count);
        }
        if (count <= 2 * Long.BYTES) {
            int last = count - Long.BYTES;
            return (at(a, i) ^ at(b, j) | at(a, i + last) ^ at(b, j + last)) == 0;
        }
        return Arrays.equals(a, i, i + count, b, j, j + count);
    }

    /** Copies sixteen bytes. */
    public static void copyTwo(byte[] source, int from, byte[] target, int to) {
        VIEW.set(target, to, at(source, from));
        VIEW.set(target, to + Long.BYTES, at(source, from + Long.BYTES));
    }

    /** A word with {@code b} in every lane. */
    public static long repeated(int b) {
        return (b & 0xFF) * ONES;
    }

    /** Marks the first lane that is zero, and perhaps some later ones that are not. */
    public static long markZero(long word) {
        return borrows(word) & HIGH_BITS;
    }

    private static long borrows(long word) {
        return word - ONES & ~word;
    }

    /** The start of the first four words that hold {@code b}, or of the fewer than 32 bytes that are left. */
    public static int skipWordsWithout(int b, byte[] bytes, int from, int to) {
        long pattern = repeated(b);
        int at = from;
        for (; at <= to - 4 * Long.BYTES; at += 4 * Long.BYTES) {
            if (markHigh(borrowsOfFour(bytes, at, Long.BYTES, pattern)) != 0) {
                break;
            }
        }
        return at;
    }

    private static long borrowsOfFour(byte[] bytes, int first, int step, long pattern) {
        return borrows(at(bytes, first) ^ pattern)
                | borrows(at(bytes, first + step) ^ pattern)
                | borrows(at(bytes, first + 2 * step) ^ pattern)
                | borrows(at(bytes, first + 3 * step) ^ pattern);
    }

    /** The start of the first block that holds {@code b}, or of what is left after the last whole block. */
    public static int skipBlocksWithout(int b, byte[] bytes, int from, int to) {
        long pattern = repeated(b);
        int quarter = BLOCK / 4;
        int block = from;
        for (; block <= to - BLOCK; block += BLOCK) {
            long marks = 0;
            // With no exit, this loop is vectorized. JDK 17 folds the vector in every round, so each does four places.
            for (int i = block; i < block + quarter; i += Long.BYTES) {
                marks |= borrowsOfFour(bytes, i, quarter, pattern);
            }
            if ((marks & HIGH_BITS) != 0) {
                break;
            }
        }
        return block;
    }

    /** The first byte that is a space, a control code below it or not ASCII; {@code to} if there is none. */
    public static int skipVisibleAscii(byte[] bytes, int from, int to) {
        int at = from;
        long marks;
        do {
            // The zeros that stand for bytes past the end stop the search.
            long word = upTo(bytes, at, Math.min(to - at, Long.BYTES));
            marks = markHigh(word - repeated(' ' + 1) | word);
            at += firstMarked(marks);
        } while (marks == 0);
        return at;
    }

    public static int firstMarked(long marks) {
        return Long.numberOfTrailingZeros(marks) >> 3;
    }

    /** Marks the lanes that are not ASCII. */
    public static long markHigh(long word) {
        return word & HIGH_BITS;
    }

    public static int countZeros(long word) {
        return Long.BYTES - Long.bitCount(markNonZero(word));
    }

    /** How often {@code b} is in {@link #COUNTED} bytes. Each lane keeps a tally, and the loop is vectorized. */
    public static int count(int b, byte[] bytes, int from) {
        long pattern = repeated(b);
        int half = COUNTED / 2;
        long others = 0;
        for (int i = from; i < from + half; i += Long.BYTES) {
            others += (markNonZero(at(bytes, i) ^ pattern) >>> 7) + (markNonZero(at(bytes, i + half) ^ pattern) >>> 7);
        }
        int count = COUNTED;
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            count -= (int) (others >>> shift) & 0xFF;
        }
        return count;
    }

    private static long markNonZero(long word) {
        return ((word & ~HIGH_BITS) + ~HIGH_BITS | word) & HIGH_BITS;
    }

    /** The lanes of the form 10xxxxxx, which continue a rune. */
    public static int countContinuations(long word) {
        return Long.bitCount(word & ~word << 1 & HIGH_BITS);
    }
}
