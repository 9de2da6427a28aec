package dev.goslice.io;

import dev.goslice.ByteSlice;
import dev.goslice.Errors;
import dev.goslice.GoError;
import dev.goslice.GoString;
import dev.goslice.LongResult;
import dev.goslice.Transfer;
import org.jspecify.annotations.Nullable;

/** Go's {@code io} package. Errors are returned, not thrown, and compare with {@code ==}. */
public final class Io {
    /** No more input. It is the same value as {@link Errors#EOF}. */
    public static final GoError EOF = Errors.EOF;

    /** The input ended in the middle of something of a known size. */
    public static final GoError ERR_UNEXPECTED_EOF = Errors.newError("unexpected EOF");

    /** A writer took fewer bytes than it was given, without an error of its own. */
    public static final GoError ERR_SHORT_WRITE = Errors.newError("short write");

    /** A read needs a longer buffer. */
    public static final GoError ERR_SHORT_BUFFER = Errors.newError("short buffer");

    /** A reader keeps returning neither bytes nor an error. */
    public static final GoError ERR_NO_PROGRESS = Errors.newError("multiple Read calls return no data or error");

    /** A pipe was used after it was closed. */
    public static final GoError ERR_CLOSED_PIPE = Errors.newError("io: read/write on closed pipe");

    /** Seek from the start. */
    public static final int SEEK_START = 0;

    /** Seek from the present position. */
    public static final int SEEK_CURRENT = 1;

    /** Seek from the end. */
    public static final int SEEK_END = 2;

    private Io() {}

    /** The results of {@link ByteReader#readByte}. */
    public record ByteRead(int value, @Nullable GoError err) {}

    /** The results of {@link RuneReader#readRune}. */
    public record RuneRead(int r, int size, @Nullable GoError err) {}

    /** A source of bytes. */
    public interface Reader {
        /** Overwrites the start of {@code p}. The count may be positive even with an error, {@link #EOF} included. */
        Transfer read(ByteSlice p);
    }

    /** A destination for bytes. */
    public interface Writer {
        /** Writes all of {@code p} or returns an error. It must neither change nor keep {@code p}. */
        Transfer write(ByteSlice p);
    }

    /** Something to close. */
    public interface Closer {
        /** Releases it. */
        @Nullable
        GoError close();
    }

    /** Something with a position. */
    public interface Seeker {
        /** Moves by {@code offset} from the place that {@code whence} names, and returns the new position. */
        LongResult seek(long offset, long whence);
    }

    /** A source that can be read anywhere. */
    public interface ReaderAt {
        /** Fills {@code p} from position {@code off}, or returns an error that says why it could not. */
        Transfer readAt(ByteSlice p, long off);
    }

    /** A destination that can be written anywhere. */
    public interface WriterAt {
        /** Writes all of {@code p} at position {@code off}, or returns an error. */
        Transfer writeAt(ByteSlice p, long off);
    }

    /** A destination that can fetch its own input. */
    public interface ReaderFrom {
        /** Reads {@code r} to its end, which is not an error, and returns the number of bytes. */
        LongResult readFrom(Reader r);
    }

    /** A source that can deliver its own output. */
    public interface WriterTo {
        /** Writes all that is left to {@code w}, and returns the number of bytes. */
        LongResult writeTo(Writer w);
    }

    /** A source of single bytes. */
    public interface ByteReader {
        /** Reads a byte, from 0 to 255. */
        ByteRead readByte();
    }

    /** A source of single bytes that can take one back. */
    public interface ByteScanner extends ByteReader {
        /** Puts back the last byte read. */
        @Nullable
        GoError unreadByte();
    }

    /** A destination for single bytes. */
    public interface ByteWriter {
        /** Writes the low eight bits of {@code c}. */
        @Nullable
        GoError writeByte(int c);
    }

    /** A source of runes. */
    public interface RuneReader {
        /** Reads a rune. An invalid byte reads as U+FFFD of size 1. */
        RuneRead readRune();
    }

    /** A source of runes that can take one back. */
    public interface RuneScanner extends RuneReader {
        /** Puts back the last rune read. */
        @Nullable
        GoError unreadRune();
    }

    /** A destination that takes strings without a conversion. */
    public interface StringWriter {
        /** Writes all of {@code s} or returns an error. */
        Transfer writeString(GoString s);
    }

    /** A reader and a writer. */
    public interface ReadWriter extends Reader, Writer {}

    /** A reader to close. */
    public interface ReadCloser extends Reader, Closer {}

    /** A writer to close. */
    public interface WriteCloser extends Writer, Closer {}

    /** A reader and a writer to close. */
    public interface ReadWriteCloser extends ReadWriter, ReadCloser, WriteCloser {}

    /** A reader with a position. */
    public interface ReadSeeker extends Reader, Seeker {}

    /** A reader with a position, to close. */
    public interface ReadSeekCloser extends ReadSeeker, ReadCloser {}

    /** A writer with a position. */
    public interface WriteSeeker extends Writer, Seeker {}

    /** A reader and a writer with a position. */
    public interface ReadWriteSeeker extends ReadWriter, ReadSeeker, WriteSeeker {}
}
