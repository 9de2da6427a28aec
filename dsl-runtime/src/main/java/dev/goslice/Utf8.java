package dev.goslice;

import static dev.goslice.GoString.viewOf;

import dev.goslice.internal.text.Runes;
import java.util.Arrays;

/** Go's {@code unicode/utf8} package. A rune is an {@code int}. Only {@link #appendRune}'s result aliases anything. */
public final class Utf8 {
    /** The rune that an invalid byte decodes to. */
    public static final int RUNE_ERROR = Unicode.REPLACEMENT_CHAR;

    /** Runes below this are one byte. */
    public static final int RUNE_SELF = 0x80;

    /** The largest code point. */
    public static final int MAX_RUNE = Unicode.MAX_RUNE;

    /** The most bytes that a rune takes. */
    public static final int UTF_MAX = 4;

    private Utf8() {}

    /** A rune and the number of bytes it took. */
    public record Decoded(int r, int size) {}

    /**
     * The first rune of {@code p} and its size: U+FFFD and 1 for an invalid byte, U+FFFD and 0 if {@code p} is empty.
     */
    public static Decoded decodeRune(GoSlice<Byte> p) {
        return decodeRuneInString(viewOf(p));
    }

    /** As {@link #decodeRune}, for a string. */
    public static Decoded decodeRuneInString(CharSequence s) {
        GoString text = GoString.of(s);
        return unpack(text.len == 0 ? Runes.NONE : Runes.first(text.array, text.offset, text.end()));
    }

    /** As {@link #decodeRune}, for the last rune. */
    public static Decoded decodeLastRune(GoSlice<Byte> p) {
        return decodeLastRuneInString(viewOf(p));
    }

    /** As {@link #decodeLastRune}, for a string. */
    public static Decoded decodeLastRuneInString(CharSequence s) {
        GoString text = GoString.of(s);
        return unpack(text.len == 0 ? Runes.NONE : Runes.last(text.array, text.offset, text.end()));
    }

    /**
     * Appends {@code r}, or U+FFFD if it is not valid, as {@code append} would: into the spare capacity of {@code p} if
     * it fits.
     */
    @CheckReturnValue
    public static ByteSlice appendRune(GoSlice<Byte> p, int r) {
        Appender out = new Appender(p);
        out.putRune(r);
        return out.toSlice();
    }

    /**
     * Writes {@code r}, or U+FFFD if it is not valid, over the start of {@code p}, and returns its size. Panics if it
     * does not fit.
     */
    public static int encodeRune(GoSlice<Byte> p, int r) {
        ByteSlice bytes = ByteSlice.of(p);
        int size = Runes.encodedSize(r);
        bytes.set(size - 1, 0); // panics before anything is written
        Runes.encode(bytes.array, bytes.offset, r);
        return size;
    }

    /** Whether {@code p} begins with a whole rune, or with bytes that nothing could make valid. */
    public static boolean fullRune(GoSlice<Byte> p) {
        return fullRuneInString(viewOf(p));
    }

    /** As {@link #fullRune}, for a string. */
    public static boolean fullRuneInString(CharSequence s) {
        GoString text = GoString.of(s);
        return text.len >= UTF_MAX || text.len > 0 && !completes(text, 0x80) && !completes(text, 0xBF);
    }

    /** The number of runes in {@code p}, counting each invalid byte as one. */
    public static int runeCount(GoSlice<Byte> p) {
        return viewOf(p).runeCount();
    }

    /** As {@link #runeCount}, for a string. */
    public static int runeCountInString(CharSequence s) {
        return GoString.of(s).runeCount();
    }

    /** The number of bytes that encode {@code r}, or -1 if it is not valid. */
    public static int runeLen(int r) {
        return validRune(r) ? Runes.encodedSize(r) : -1;
    }

    /** Whether the byte {@code b} is anything but a continuation byte. */
    public static boolean runeStart(int b) {
        return !Runes.continues((byte) b);
    }

    /** Whether all of {@code p} is valid UTF-8. */
    public static boolean valid(GoSlice<Byte> p) {
        return validString(viewOf(p));
    }

    /** As {@link #valid}, for a string. */
    public static boolean validString(CharSequence s) {
        GoString text = GoString.of(s);
        return Runes.areValid(text.array, text.offset, text.end());
    }

    /** Whether {@code r} is a code point other than a surrogate. */
    public static boolean validRune(int r) {
        return Runes.isValid(r);
    }

    private static Decoded unpack(int decoded) {
        return new Decoded(Runes.rune(decoded), Runes.size(decoded));
    }

    /** Whether some more of {@code filler} would complete a rune. Every valid start takes the lowest or the highest. */
    private static boolean completes(GoString start, int filler) {
        byte[] padded = new byte[UTF_MAX];
        Arrays.fill(padded, (byte) filler);
        System.arraycopy(start.array, start.offset, padded, 0, start.len);
        return Runes.size(Runes.first(padded, 0, UTF_MAX)) > start.len;
    }
}
