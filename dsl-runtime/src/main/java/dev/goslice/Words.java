package dev.goslice;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Bytes taken eight at a time, as the lanes of a long. The first byte is the lowest lane. */
final class Words {
    private static final VarHandle VIEW = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = ONES << 7;

    private Words() {}

    static long at(byte[] bytes, int index) {
        return (long) VIEW.get(bytes, index);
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
        return word - ONES & ~word & HIGH_BITS;
    }

    static int firstMarked(long marks) {
        return Long.numberOfTrailingZeros(marks) >> 3;
    }

    static int countZeros(long word) {
        return Long.bitCount(~((word & ~HIGH_BITS) + ~HIGH_BITS | word) & HIGH_BITS);
    }

    /** The lanes of the form 10xxxxxx, which continue a rune. */
    static int countContinuations(long word) {
        return Long.bitCount(word & ~word << 1 & HIGH_BITS);
    }
}
