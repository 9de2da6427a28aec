package dev.goslice;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Bytes taken eight at a time, as the lanes of a long. The first byte is the lowest lane. */
final class Words {
    private static final VarHandle VIEW = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle HALVES = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    /** How many bytes {@link #skipBlocksWithout} takes at a time. */
    static final int BLOCK = 2048;

    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = ONES << 7;

    private Words() {}

    static long at(byte[] bytes, int index) {
        return (long) VIEW.get(bytes, index);
    }

    /** At most eight bytes, with zeros in the other lanes. One load beats a loop whose end is hard to predict. */
    static long upTo(byte[] bytes, int index, int count) {
        if (count == 0) {
            return 0;
        }
        int unused = Long.SIZE - count * Byte.SIZE;
        if (bytes.length >= Long.BYTES) {
            int from = Math.min(index, bytes.length - Long.BYTES);
            return at(bytes, from) >>> (index - from) * Byte.SIZE & -1L >>> unused;
        }
        return gather(bytes, index, count);
    }

    /** From one to seven bytes, as parts that may overlap. */
    private static long gather(byte[] bytes, int index, int count) {
        if (count >= Integer.BYTES) {
            int last = count - Integer.BYTES;
            return half(bytes, index) | half(bytes, index + last) << last * Byte.SIZE;
        }
        return lane(bytes, index, 0) | lane(bytes, index, count >> 1) | lane(bytes, index, count - 1);
    }

    private static long half(byte[] bytes, int index) {
        return Integer.toUnsignedLong((int) HALVES.get(bytes, index));
    }

    private static long lane(byte[] bytes, int index, int lane) {
        return (bytes[index + lane] & 0xFFL) << lane * Byte.SIZE;
    }

    static boolean equal(byte[] a, int i, byte[] b, int j, int count) {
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
    static void copyTwo(byte[] source, int from, byte[] target, int to) {
        VIEW.set(target, to, at(source, from));
        VIEW.set(target, to + Long.BYTES, at(source, from + Long.BYTES));
    }

    /** A word with {@code b} in every lane. */
    static long repeated(int b) {
        return (b & 0xFF) * ONES;
    }

    /** Marks the first lane that is zero, and perhaps some later ones that are not. */
    static long markZero(long word) {
        return borrows(word) & HIGH_BITS;
    }

    private static long borrows(long word) {
        return word - ONES & ~word;
    }

    /** The start of the first block that holds {@code b}, or of what is left after the last whole block. */
    static int skipBlocksWithout(int b, byte[] bytes, int from, int to) {
        long pattern = repeated(b);
        int quarter = BLOCK / 4;
        int block = from;
        for (; block <= to - BLOCK; block += BLOCK) {
            long marks = 0;
            // With no exit, this loop is vectorized. JDK 17 folds the vector in every round, so each does four places.
            for (int i = block; i < block + quarter; i += Long.BYTES) {
                marks |= borrows(at(bytes, i) ^ pattern)
                        | borrows(at(bytes, i + quarter) ^ pattern)
                        | borrows(at(bytes, i + 2 * quarter) ^ pattern)
                        | borrows(at(bytes, i + 3 * quarter) ^ pattern);
            }
            if ((marks & HIGH_BITS) != 0) {
                break;
            }
        }
        return block;
    }

    static int firstMarked(long marks) {
        return Long.numberOfTrailingZeros(marks) >> 3;
    }

    static boolean isAscii(long word) {
        return (word & HIGH_BITS) == 0;
    }

    static int countZeros(long word) {
        return Long.bitCount(~((word & ~HIGH_BITS) + ~HIGH_BITS | word) & HIGH_BITS);
    }

    /** The lanes of the form 10xxxxxx, which continue a rune. */
    static int countContinuations(long word) {
        return Long.bitCount(word & ~word << 1 & HIGH_BITS);
    }
}
