package dev.goslice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Go's {@code string}: immutable bytes. */
public final class GoString implements CharSequence, Comparable<GoString> {
    static final GoString EMPTY = new GoString(new byte[0]);

    final byte[] array;
    final int offset;
    final int len;

    private GoString(byte[] array) {
        this.array = array;
        this.offset = 0;
        this.len = array.length;
    }

    static GoString of(CharSequence text) {
        return text instanceof GoString same
                ? same
                : new GoString(text.toString().getBytes(UTF_8));
    }

    static int byteLength(CharSequence text) {
        return of(text).len;
    }

    static GoString fromBytes(ByteSlice bytes) {
        return new GoString(Arrays.copyOfRange(bytes.array, bytes.offset, bytes.offset + bytes.len));
    }

    static GoString fromRunes(IntSlice runes) {
        return of(new String(runes.array, runes.offset, runes.len));
    }

    static GoString fromRune(int rune) {
        return of(Character.toString(rune));
    }

    int[] toRuneArray() {
        return codePoints().toArray();
    }

    @Override
    public int length() {
        return toString().length();
    }

    @Override
    public char charAt(int index) {
        return toString().charAt(index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return toString().subSequence(start, end);
    }

    @Override
    public int compareTo(GoString other) {
        return Arrays.compareUnsigned(array, other.array);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoString string && Arrays.equals(array, string.array);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(array);
    }

    @Override
    public String toString() {
        return new String(array, UTF_8);
    }
}
