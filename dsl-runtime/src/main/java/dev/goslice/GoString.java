package dev.goslice;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.goslice.internal.text.Runes;
import dev.goslice.internal.text.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code string}: immutable bytes, which need not be valid UTF-8. Lengths and positions count bytes.
 *
 * <p>It is also the {@code CharSequence} of its decoded text, so that a parameter of that type takes either kind of
 * string. Only {@link #length}, {@link #charAt} and {@link #subSequence} count in Java's chars.
 */
public final class GoString implements CharSequence, Comparable<GoString> {
    /** The empty string, which is the type's zero value. */
    public static final GoString EMPTY = new GoString(new byte[0]);

    /** Holds the strings of one byte, which a tokenizer makes by the million. */
    private static final byte[] EVERY_BYTE = new byte[1 << Byte.SIZE];

    static {
        for (int b = 0; b < EVERY_BYTE.length; b++) {
            EVERY_BYTE[b] = (byte) b;
        }
    }

    final byte[] array;
    final int offset;
    final int len;

    private int hash;
    private @Nullable String decoded;

    GoString(byte[] array) {
        this(array, 0, array.length);
    }

    GoString(byte[] array, int offset, int len) {
        this.array = array;
        this.offset = offset;
        this.len = len;
    }

    /** One step of a range loop: the byte offset of a rune, and the rune. */
    public record Rune(int index, int value) {}

    /** The UTF-8 of a Java string, in which a lone surrogate becomes '?'. A {@code GoString} is returned as it is. */
    public static GoString of(CharSequence text) {
        return text instanceof GoString same
                ? same
                : Literals.encode(Misuse.notNull(text, "a string").toString());
    }

    /** A string of a copy of the bytes. */
    public static GoString copyOf(byte[] bytes) {
        return new GoString(bytes.clone());
    }

    /** {@code len(s)}, in bytes. */
    public int len() {
        return len;
    }

    /** {@code s == ""}. */
    @Override
    public boolean isEmpty() {
        return len == 0;
    }

    /** {@code s[index]}, from 0 to 255. */
    public int at(int index) {
        return array[Bounds.place(offset, index, len)] & 0xFF;
    }

    /** {@code s[index]}, from 0 to 255. */
    public int at(long index) {
        return array[Bounds.place(offset, index, len)] & 0xFF;
    }

    /** {@code s[low:high]}, which shares the bytes and so keeps all of them alive. */
    @CheckReturnValue
    public GoString slice(long low, long high) {
        Bounds.substring(low, high, len);
        return view((int) low, (int) high);
    }

    /** {@code s[low:]}, which shares the bytes. */
    @CheckReturnValue
    public GoString from(long low) {
        return slice(low, len);
    }

    /** {@code s[:high]}, which shares the bytes. */
    @CheckReturnValue
    public GoString to(long high) {
        return slice(0, high);
    }

    /** {@code s + a + b}, in new bytes. Java's own {@code +} would decode, and so lose invalid bytes. */
    @CheckReturnValue
    public GoString concat(CharSequence... others) {
        GoString[] parts = new GoString[others.length + 1];
        parts[0] = this;
        for (int i = 0; i < others.length; i++) {
            parts[i + 1] = of(others[i]);
        }
        return Rewriting.join(parts, EMPTY).view();
    }

    /** {@code for i, r := range s}. An invalid byte gives U+FFFD and moves on by one. */
    public Iterable<Rune> range() {
        return new RuneRange(this);
    }

    /** {@code s == other}, for either kind of string. */
    public boolean is(CharSequence other) {
        return equals(of(other));
    }

    /** Whether the other is a {@code GoString} of the same bytes. A Java string never is: use {@link #is}. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || other instanceof GoString string && len == string.len && matches(0, string);
    }

    /** A hash of the bytes. */
    @Override
    public int hashCode() {
        int known = hash;
        if (known == 0) {
            known = Hashing.ofBytes(array, offset, len);
            hash = known;
        }
        return known;
    }

    /** Go's order: by unsigned bytes. */
    @Override
    public int compareTo(GoString other) {
        // Most strings differ early, before the JDK's vectorized comparison would have paid for its set-up.
        int common = Math.min(Long.BYTES, Math.min(len, other.len));
        long mine = Words.upTo(array, offset, common);
        long theirs = Words.upTo(other.array, other.offset, common);
        if (mine != theirs) {
            return Long.compareUnsigned(Long.reverseBytes(mine), Long.reverseBytes(theirs));
        }
        return Arrays.compareUnsigned(array, offset, end(), other.array, other.offset, other.end());
    }

    /** A copy of the bytes. */
    public byte[] toByteArray() {
        return Arrays.copyOfRange(array, offset, end());
    }

    /** The text, with U+FFFD for each invalid byte, as a range loop sees it. */
    @Override
    public String toString() {
        String text = decoded;
        if (text == null) {
            text = new String(array, offset, len, UTF_8);
            if (text.indexOf(Unicode.REPLACEMENT_CHAR) >= 0) {
                // The JDK replaces a whole broken sequence at once.
                int[] runes = toRuneArray();
                text = new String(runes, 0, runes.length);
            }
            decoded = text;
        }
        return text;
    }

    /** The length of {@link #toString}, in chars. Go's length is {@link #len}. */
    @Override
    public int length() {
        return toString().length();
    }

    /** A char of {@link #toString}. Go's indexing is {@link #at}. */
    @Override
    public char charAt(int index) {
        return toString().charAt(index);
    }

    /** A part of {@link #toString}. Go's slicing is {@link #slice}. */
    @Override
    public CharSequence subSequence(int start, int end) {
        return toString().substring(start, end);
    }

    static int byteLength(CharSequence text) {
        return of(text).len;
    }

    static GoString fromBytes(ByteSlice bytes) {
        return bytes.len == 1
                ? new GoString(EVERY_BYTE, bytes.at(0), 1)
                : viewOf(bytes).copy();
    }

    static GoString fromRunes(IntSlice runes) {
        long size = 0;
        for (int i = 0; i < runes.len; i++) {
            size += Runes.encodedSize(runes.array[runes.offset + i]);
        }
        byte[] bytes = new byte[Growth.arrayLength(size)];
        for (int i = 0, at = 0; i < runes.len; i++) {
            at = Runes.encode(bytes, at, runes.array[runes.offset + i]);
        }
        return new GoString(bytes);
    }

    static GoString fromRune(int rune) {
        byte[] bytes = new byte[Runes.encodedSize(rune)];
        Runes.encode(bytes, 0, rune);
        return new GoString(bytes);
    }

    /** A slice's bytes, not copied, so that code for strings can read them. It must not reach a user. */
    static GoString viewOf(GoSlice<Byte> slice) {
        ByteSlice bytes = ByteSlice.of(slice);
        return new GoString(bytes.array, bytes.offset, bytes.len);
    }

    /** {@link #slice}, unchecked. */
    GoString view(int low, int high) {
        return new GoString(array, offset + low, high - low);
    }

    GoString copy() {
        return new GoString(toByteArray());
    }

    int end() {
        return offset + len;
    }

    int runeCount() {
        return Runes.count(array, offset, end());
    }

    int runeSizeAt(int index) {
        return Runes.size(Runes.first(array, offset + index, end()));
    }

    int[] toRuneArray() {
        int[] runes = new int[Runes.countStarts(array, offset, end())];
        for (int i = 0, at = offset, end = end(); at < end; i++) {
            if (i == runes.length) {
                runes = Arrays.copyOf(runes, i + Runes.count(array, at, end));
            }
            int next = Runes.first(array, at, end);
            runes[i] = Runes.rune(next);
            at += Runes.size(next);
        }
        return runes;
    }

    boolean startsWith(GoString prefix) {
        return prefix.len <= len && matches(0, prefix);
    }

    boolean endsWith(GoString suffix) {
        return suffix.len <= len && matches(len - suffix.len, suffix);
    }

    /** Whether {@code part}, which must fit there, stands at {@code index}. */
    boolean matches(int index, GoString part) {
        return Words.equal(array, offset + index, part.array, part.offset, part.len);
    }
}
