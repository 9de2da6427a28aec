package dev.goslice.io;

import dev.goslice.ByteSlice;
import dev.goslice.Errors;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.GoName;
import dev.goslice.GoSlice;
import dev.goslice.GoString;
import dev.goslice.LongResult;
import dev.goslice.Result;
import dev.goslice.Transfer;
import dev.goslice.internal.Raw;
import java.io.InputStream;
import java.io.OutputStream;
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

    /** A writer that takes everything and keeps nothing. */
    public static final Writer DISCARD = new Combinators.Discard();

    private Io() {}

    /** The two ends of a {@link #pipe}. */
    public record Ends(PipeReader reader, PipeWriter writer) {}

    /** Writes {@code s} to {@code w}, without a copy if that is a {@link StringWriter}. */
    public static Transfer writeString(Writer w, CharSequence s) {
        GoString text = GoString.of(s);
        return w instanceof StringWriter direct ? direct.writeString(text) : w.write(Go.fromString(text));
    }

    /** Reads to the end, which is not an error, into a new slice. */
    public static Result<ByteSlice> readAll(Reader r) {
        return Copying.readAll(r);
    }

    /** Fills {@code buf}. The error is {@link #EOF} if there was nothing, {@link #ERR_UNEXPECTED_EOF} if too little. */
    public static Transfer readFull(Reader r, GoSlice<Byte> buf) {
        return readAtLeast(r, buf, buf.len());
    }

    /** As {@link #readFull}, but content with {@code min} bytes. */
    public static Transfer readAtLeast(Reader r, GoSlice<Byte> buf, long min) {
        if (min > buf.len()) {
            return new Transfer(0, ERR_SHORT_BUFFER);
        }
        int filled = 0;
        while (filled < min) {
            Transfer read = r.read(Raw.ACCESS.bytes(buf).from(filled));
            filled += read.n();
            if (read.err() != null && filled < min) {
                return new Transfer(filled, read.err() == EOF && filled > 0 ? ERR_UNEXPECTED_EOF : read.err());
            }
        }
        return new Transfer(filled, null);
    }

    /** Copies {@code src} to its end, through its {@link WriterTo} or else {@code dst}'s {@link ReaderFrom} if it can. */
    public static LongResult copy(Writer dst, Reader src) {
        return Copying.copy(dst, src, Go.nil(Go.BYTE));
    }

    /** As {@link #copy}, through {@code buf} unless that is nil. Panics if it is empty but not nil. */
    public static LongResult copyBuffer(Writer dst, Reader src, GoSlice<Byte> buf) {
        if (buf.len() == 0 && !buf.isNil()) {
            throw Go.panic(Go.string("empty buffer in CopyBuffer"));
        }
        return Copying.copy(dst, src, Raw.ACCESS.bytes(buf));
    }

    /** Copies {@code n} bytes, or returns an error, which is {@link #EOF} if there were fewer. */
    public static LongResult copyN(Writer dst, Reader src, long n) {
        LongResult copied = copy(dst, limitReader(src, n));
        if (copied.value() == n) {
            return new LongResult(n, null);
        }
        return copied.value() < n && copied.err() == null ? new LongResult(copied.value(), EOF) : copied;
    }

    /** A {@link LimitedReader} of the first {@code n} bytes of {@code r}. */
    public static Reader limitReader(Reader r, long n) {
        return new LimitedReader(r, n);
    }

    /** Reads each of the readers to its end, in turn. */
    public static Reader multiReader(Reader... readers) {
        return new Combinators.Concatenation(readers);
    }

    /** Repeats each write on all the writers, and stops at the first that fails. */
    public static Writer multiWriter(Writer... writers) {
        return new Combinators.Broadcast(writers.clone());
    }

    /** Reads {@code r}, and writes what it reads to {@code w}. */
    public static Reader teeReader(Reader r, Writer w) {
        return new Combinators.Tee(r, w);
    }

    /** {@code r} with a {@code close} that does nothing. */
    public static ReadCloser nopCloser(Reader r) {
        return r instanceof WriterTo ? new Combinators.UnclosedWriterTo(r) : new Combinators.Unclosed(r);
    }

    /** A reader of the {@code n} bytes of {@code r} from {@code off} on. */
    public static SectionReader newSectionReader(ReaderAt r, long off, long n) {
        return new SectionReader(r, off, n);
    }

    /** A writer to {@code w} from {@code off} on. */
    public static OffsetWriter newOffsetWriter(WriterAt w, long off) {
        return new OffsetWriter(w, off);
    }

    /** A pipe with no buffer: a write returns once other threads have read all of it. */
    public static Ends pipe() {
        PipeState state = new PipeState();
        return new Ends(new PipeReader(state), new PipeWriter(state));
    }

    /** A Java stream as a reader. An {@code IOException} becomes the error, and closing closes the stream. */
    public static ReadCloser reader(InputStream in) {
        return new Streams.StreamReader(in);
    }

    /** A Java stream as a writer. It is flushed only by closing, which closes the stream. */
    public static WriteCloser writer(OutputStream out) {
        return new Streams.StreamWriter(out);
    }

    /** A reader as a Java stream. An error is thrown once the bytes before it have been read. */
    public static InputStream inputStream(Reader r) {
        return new Streams.ReaderInput(r);
    }

    /** A writer as a Java stream. Closing the stream closes the writer, if that is a {@link Closer}. */
    public static OutputStream outputStream(Writer w) {
        return new Streams.WriterOutput(w);
    }

    /** The results of {@link ByteReader#readByte}. */
    public record ByteRead(int value, @Nullable GoError err) {}

    /** The results of {@link RuneReader#readRune}. */
    public record RuneRead(int r, int size, @Nullable GoError err) {}

    /** A source of bytes. */
    @GoName("io.Reader")
    public interface Reader {
        /** Overwrites the start of {@code p}. The count may be positive even with an error, {@link #EOF} included. */
        Transfer read(ByteSlice p);
    }

    /** A destination for bytes. */
    @GoName("io.Writer")
    public interface Writer {
        /** Writes all of {@code p} or returns an error. It must neither change nor keep {@code p}. */
        Transfer write(ByteSlice p);
    }

    /** Something to close. */
    @GoName("io.Closer")
    public interface Closer {
        /** Releases it. */
        @Nullable
        GoError close();
    }

    /** Something with a position. */
    @GoName("io.Seeker")
    public interface Seeker {
        /** Moves by {@code offset} from the place that {@code whence} names, and returns the new position. */
        LongResult seek(long offset, long whence);
    }

    /** A source that can be read anywhere. */
    @GoName("io.ReaderAt")
    public interface ReaderAt {
        /** Fills {@code p} from position {@code off}, or returns an error that says why it could not. */
        Transfer readAt(ByteSlice p, long off);
    }

    /** A destination that can be written anywhere. */
    @GoName("io.WriterAt")
    public interface WriterAt {
        /** Writes all of {@code p} at position {@code off}, or returns an error. */
        Transfer writeAt(ByteSlice p, long off);
    }

    /** A destination that can fetch its own input. */
    @GoName("io.ReaderFrom")
    public interface ReaderFrom {
        /** Reads {@code r} to its end, which is not an error, and returns the number of bytes. */
        LongResult readFrom(Reader r);
    }

    /** A source that can deliver its own output. */
    @GoName("io.WriterTo")
    public interface WriterTo {
        /** Writes all that is left to {@code w}, and returns the number of bytes. */
        LongResult writeTo(Writer w);
    }

    /** A source of single bytes. */
    @GoName("io.ByteReader")
    public interface ByteReader {
        /** Reads a byte, from 0 to 255. */
        ByteRead readByte();
    }

    /** A source of single bytes that can take one back. */
    @GoName("io.ByteScanner")
    public interface ByteScanner extends ByteReader {
        /** Puts back the last byte read. */
        @Nullable
        GoError unreadByte();
    }

    /** A destination for single bytes. */
    @GoName("io.ByteWriter")
    public interface ByteWriter {
        /** Writes the low eight bits of {@code c}. */
        @Nullable
        GoError writeByte(int c);
    }

    /** A source of runes. */
    @GoName("io.RuneReader")
    public interface RuneReader {
        /** Reads a rune. An invalid byte reads as U+FFFD of size 1. */
        RuneRead readRune();
    }

    /** A source of runes that can take one back. */
    @GoName("io.RuneScanner")
    public interface RuneScanner extends RuneReader {
        /** Puts back the last rune read. */
        @Nullable
        GoError unreadRune();
    }

    /** A destination that takes strings without a conversion. */
    @GoName("io.StringWriter")
    public interface StringWriter {
        /** Writes all of {@code s} or returns an error. */
        Transfer writeString(GoString s);
    }

    /** A reader and a writer. */
    @GoName("io.ReadWriter")
    public interface ReadWriter extends Reader, Writer {}

    /** A reader to close. */
    @GoName("io.ReadCloser")
    public interface ReadCloser extends Reader, Closer {}

    /** A writer to close. */
    @GoName("io.WriteCloser")
    public interface WriteCloser extends Writer, Closer {}

    /** A reader and a writer to close. */
    @GoName("io.ReadWriteCloser")
    public interface ReadWriteCloser extends ReadWriter, ReadCloser, WriteCloser {}

    /** A reader with a position. */
    @GoName("io.ReadSeeker")
    public interface ReadSeeker extends Reader, Seeker {}

    /** A reader with a position, to close. */
    @GoName("io.ReadSeekCloser")
    public interface ReadSeekCloser extends ReadSeeker, ReadCloser {}

    /** A writer with a position. */
    @GoName("io.WriteSeeker")
    public interface WriteSeeker extends Writer, Seeker {}

    /** A reader and a writer with a position. */
    @GoName("io.ReadWriteSeeker")
    public interface ReadWriteSeeker extends ReadWriter, ReadSeeker, WriteSeeker {}
}
