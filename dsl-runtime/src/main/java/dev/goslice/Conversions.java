package dev.goslice;

import java.util.Arrays;

/** Strings converted to slices, with the capacities that Go's runtime gives them. */
final class Conversions {
    /** How many bytes, or runes, fit the buffer that Go keeps in the caller's frame. */
    static final int FRAME_BUFFER = 32;

    private Conversions() {}

    static ByteSlice toBytes(CharSequence text) {
        GoString string = GoString.of(text);
        return toBytes(string, string.len <= FRAME_BUFFER ? FRAME_BUFFER : heapCapacity(string.len, Byte.BYTES));
    }

    static ByteSlice toBytes(GoString string, int cap) {
        byte[] array = new byte[cap];
        System.arraycopy(string.array, string.offset, array, 0, string.len);
        return new ByteSlice(Go.BYTE, array, 0, string.len, cap);
    }

    static IntSlice toRunes(CharSequence text) {
        int[] runes = GoString.of(text).toRuneArray();
        return toRunes(runes, runes.length <= FRAME_BUFFER ? FRAME_BUFFER : heapCapacity(runes.length, Integer.BYTES));
    }

    static IntSlice toRunes(int[] runes, int cap) {
        return new IntSlice(Go.RUNE, cap == runes.length ? runes : Arrays.copyOf(runes, cap), 0, runes.length, cap);
    }

    /** The capacity of a conversion that does not use the frame's buffer. */
    static int heapCapacity(int len, int elementSize) {
        return Growth.arrayLength(Growth.roundUp((long) len * elementSize, false) / elementSize);
    }

    static int copy(ByteSlice target, GoString source) {
        int count = Math.min(target.len, source.len);
        System.arraycopy(source.array, source.offset, target.array, target.offset, count);
        return count;
    }
}
