package dev.goslice.bufio;

import dev.goslice.ByteSlice;
import dev.goslice.Bytes;
import dev.goslice.Errors;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.GoSlice;
import dev.goslice.Unicode;
import dev.goslice.Utf8;
import dev.goslice.internal.Raw;
import dev.goslice.io.Io;
import org.jspecify.annotations.Nullable;

/** Go's {@code bufio} package: the constructors of {@link Reader}, {@link Writer} and {@link Scanner}, and the rest. */
public final class Bufio {
    /** The longest token that a scanner takes, unless {@link Scanner#buffer} says otherwise. */
    public static final int MAX_SCAN_TOKEN_SIZE = 64 * 1024;

    /** What was asked for does not fit in a reader's buffer. */
    public static final GoError ERR_BUFFER_FULL = Errors.newError("bufio: buffer full");

    /** A count was negative. */
    public static final GoError ERR_NEGATIVE_COUNT = Errors.newError("bufio: negative count");

    /** There is no byte to put back. */
    public static final GoError ERR_INVALID_UNREAD_BYTE = Errors.newError("bufio: invalid use of UnreadByte");

    /** There is no rune to put back. */
    public static final GoError ERR_INVALID_UNREAD_RUNE = Errors.newError("bufio: invalid use of UnreadRune");

    /** A token is longer than a scanner's limit. */
    public static final GoError ERR_TOO_LONG = Errors.newError("bufio.Scanner: token too long");

    /** A split function moved backwards. */
    public static final GoError ERR_NEGATIVE_ADVANCE =
            Errors.newError("bufio.Scanner: SplitFunc returns negative advance count");

    /** A split function moved past its input. */
    public static final GoError ERR_ADVANCE_TOO_FAR =
            Errors.newError("bufio.Scanner: SplitFunc returns advance count beyond input");

    /** A scanner's reader claimed a negative count, or more than it had room for. */
    public static final GoError ERR_BAD_READ_COUNT = Errors.newError("bufio.Scanner: Read returned impossible count");

    /** Returned by a split function, it ends the scan after this token, with no error. */
    public static final GoError ERR_FINAL_TOKEN = Errors.newError("final token");

    static final int DEFAULT_SIZE = 4096;

    /** How often a reader may return nothing at all before it is given up on. */
    static final int PATIENCE = 100;

    private static final int SMALLEST_READ_BUFFER = 16;
    private static final ByteSlice REPLACEMENT = Go.fromString("\uFFFD");

    private Bufio() {}

    /** The results of a {@link SplitFunc}: how many bytes to move on, and the token, which is nil if there is none yet. */
    public record Split(
            long advance, ByteSlice token, @Nullable GoError err) {}

    /** Finds the next token for a {@link Scanner}. */
    @FunctionalInterface
    public interface SplitFunc {
        /** Looks at the bytes not yet consumed. Returning 0 and nil asks for more, unless {@code atEOF}. */
        Split split(ByteSlice data, boolean atEOF);
    }

    /** A reader with a buffer of 4096 bytes, or {@code rd} itself if it has one as large. */
    public static Reader newReader(Io.@Nullable Reader rd) {
        return newReaderSize(rd, DEFAULT_SIZE);
    }

    /** A reader with a buffer of {@code size} bytes, at least 16, or {@code rd} itself if it has one as large. */
    public static Reader newReaderSize(Io.@Nullable Reader rd, long size) {
        return rd instanceof Reader same && same.size() >= size
                ? same
                : new Reader(rd, Math.max(size, SMALLEST_READ_BUFFER));
    }

    /** A writer with a buffer of 4096 bytes, or {@code w} itself if it has one as large. */
    public static Writer newWriter(Io.@Nullable Writer w) {
        return newWriterSize(w, DEFAULT_SIZE);
    }

    /** A writer with a buffer of {@code size} bytes, or {@code w} itself if it has one as large. */
    public static Writer newWriterSize(Io.@Nullable Writer w, long size) {
        return w instanceof Writer same && same.size() >= size ? same : new Writer(w, size > 0 ? size : DEFAULT_SIZE);
    }

    /** A reader and a writer combined. */
    public static ReadWriter newReadWriter(Reader r, Writer w) {
        return new ReadWriter(r, w);
    }

    /** A scanner of the lines of {@code r}. */
    public static Scanner newScanner(Io.Reader r) {
        return new Scanner(r);
    }

    /** Splits into lines, without the {@code \n} or {@code \r\n}. The last need not be ended. */
    public static Split scanLines(GoSlice<Byte> data, boolean atEOF) {
        ByteSlice bytes = Raw.ACCESS.bytes(data);
        int newline = Bytes.indexByte(bytes, '\n');
        int end = newline < 0 ? bytes.len() : newline;
        if (newline < 0 && (!atEOF || end == 0)) {
            return skip(0);
        }
        ByteSlice line = bytes.to(end > 0 && bytes.at(end - 1) == '\r' ? end - 1 : end);
        return new Split(newline < 0 ? end : end + 1, line, null);
    }

    /** Splits into the words between white space. */
    public static Split scanWords(GoSlice<Byte> data, boolean atEOF) {
        ByteSlice bytes = Raw.ACCESS.bytes(data);
        int start = endOfRun(bytes, 0, true);
        int end = endOfRun(bytes, start, false);
        if (end == start || end == bytes.len() && !atEOF) {
            return skip(start);
        }
        int gap = end < bytes.len() && bytes.at(end) < Utf8.RUNE_SELF
                ? 1
                : Utf8.decodeRune(bytes.from(end)).size();
        return new Split(end + gap, bytes.slice(start, end), null);
    }

    /** Splits into runes. An invalid byte gives the three bytes of U+FFFD. */
    public static Split scanRunes(GoSlice<Byte> data, boolean atEOF) {
        ByteSlice bytes = Raw.ACCESS.bytes(data);
        if (atEOF ? bytes.len() == 0 : bytes.at(0) >= Utf8.RUNE_SELF && !Utf8.fullRune(bytes)) {
            return skip(0);
        }
        Utf8.Decoded first = Utf8.decodeRune(bytes);
        boolean invalid = first.size() == 1 && first.r() == Utf8.RUNE_ERROR;
        return new Split(first.size(), invalid ? REPLACEMENT.slice(0, 3, 3) : bytes.to(first.size()), null);
    }

    /** Splits into bytes. */
    public static Split scanBytes(GoSlice<Byte> data, boolean atEOF) {
        return atEOF && data.len() == 0
                ? skip(0)
                : new Split(1, Raw.ACCESS.bytes(data).to(1), null);
    }

    private static Split skip(int count) {
        return new Split(count, Go.nil(Go.BYTE), null);
    }

    /** Where a run of white space, or of anything else, ends. */
    private static int endOfRun(ByteSlice bytes, int from, boolean ofSpace) {
        int at = from;
        while (at < bytes.len()) {
            int r = bytes.at(at);
            int size = 1;
            if (r >= Utf8.RUNE_SELF) {
                Utf8.Decoded decoded = Utf8.decodeRune(bytes.from(at));
                r = decoded.r();
                size = decoded.size();
            }
            if (Unicode.isSpace(r) != ofSpace) {
                break;
            }
            at += size;
        }
        return at;
    }
}
