package dev.goslice.os;

import dev.goslice.ByteSlice;
import dev.goslice.Errors;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.GoName;
import dev.goslice.GoString;
import dev.goslice.LongResult;
import dev.goslice.Pointer;
import dev.goslice.Transfer;
import dev.goslice.internal.Raw;
import dev.goslice.io.Io;
import dev.goslice.io.fs.PathError;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import org.jspecify.annotations.Nullable;

/** Go's {@code os.File}: an open file, with no buffer. Its errors are {@link PathError}s, but for {@link Io#EOF}. */
@GoName("os.File")
public final class File
        implements Io.ReadWriteCloser,
                Io.ReadWriteSeeker,
                Io.ReadSeekCloser,
                Io.ReaderAt,
                Io.WriterAt,
                Io.StringWriter,
                Io.ReaderFrom,
                Io.WriterTo {
    private static final GoError ERR_NEGATIVE_OFFSET = Errors.newError("negative offset");
    private static final GoError ERR_WRITE_AT_APPENDING =
            Errors.newError("os: invalid use of WriteAt on file opened with O_APPEND");

    private GoString name = GoString.EMPTY;

    /** Null once it is closed. */
    @Pointer
    private volatile @Nullable Descriptor descriptor;

    /** The zero value, which behaves as a closed file. */
    public File() {}

    File(CharSequence name, Descriptor descriptor) {
        this.name = GoString.of(name);
        this.descriptor = descriptor;
    }

    private interface Step {
        void on(Descriptor open) throws IOException;
    }

    private interface Move {
        int some(Descriptor open, ByteSlice rest, int done) throws IOException;
    }

    /** The name that it was opened with. */
    public GoString name() {
        return name;
    }

    @Override
    public Transfer read(ByteSlice p) {
        try {
            Descriptor open = open();
            int n = p.len() == 0 ? 0 : open.read(p);
            return new Transfer(Math.max(n, 0), n < 0 ? Io.EOF : null);
        } catch (IOException e) {
            return new Transfer(0, failure("read", e));
        }
    }

    @Override
    public Transfer readAt(ByteSlice p, long off) {
        return off < 0
                ? new Transfer(0, new PathError("readat", name, ERR_NEGATIVE_OFFSET))
                : moveAll("read", p, (open, rest, done) -> open.readAt(rest, off + done));
    }

    @Override
    public Transfer write(ByteSlice p) {
        // Even an empty write finds out that the file cannot be written.
        return p.len() == 0
                ? new Transfer(0, attempt("write", open -> open.write(p)))
                : moveAll("write", p, (open, rest, done) -> open.write(rest));
    }

    @Override
    public Transfer writeAt(ByteSlice p, long off) {
        Descriptor now = descriptor;
        if (now != null && now.appends()) {
            return new Transfer(0, ERR_WRITE_AT_APPENDING);
        }
        return off < 0
                ? new Transfer(0, new PathError("writeat", name, ERR_NEGATIVE_OFFSET))
                : moveAll("write", p, (open, rest, done) -> open.writeAt(rest, off + done));
    }

    @Override
    public Transfer writeString(GoString s) {
        // System.out may be anyone's stream, which must not be handed the bytes of a string.
        return write(descriptor instanceof Descriptor.Standard ? Go.fromString(s) : Raw.ACCESS.alias(s));
    }

    /** Writes either kind of string. */
    public Transfer writeString(CharSequence s) {
        return writeString(GoString.of(s));
    }

    @Override
    public LongResult readFrom(Io.Reader r) {
        return Io.copy(this::write, r);
    }

    @Override
    public LongResult writeTo(Io.Writer w) {
        return Io.copy(w, this::read);
    }

    @Override
    public LongResult seek(long offset, long whence) {
        try {
            return new LongResult(open().seek(offset, whence), null);
        } catch (IOException e) {
            return new LongResult(0, failure("seek", e));
        }
    }

    /** Cuts the file, or fills it with zeros, to this size. The position stays. */
    public @Nullable GoError truncate(long size) {
        return attempt("truncate", open -> open.truncate(size));
    }

    /** Waits until what has been written is on the device. */
    public @Nullable GoError sync() {
        return attempt("sync", Descriptor::sync);
    }

    /** Sets the permissions. */
    public @Nullable GoError chmod(long mode) {
        return attempt("chmod", open -> Names.chmod(open.path(), mode));
    }

    /** Closes the file. A second call is an error. */
    @Override
    public @Nullable GoError close() {
        return attempt("close", open -> {
            descriptor = null;
            open.close();
        });
    }

    Descriptor open() throws IOException {
        Descriptor open = descriptor;
        if (open == null) {
            throw new ClosedChannelException();
        }
        return open;
    }

    private Transfer moveAll(String op, ByteSlice p, Move move) {
        int done = 0;
        try {
            while (done < p.len()) {
                int n = move.some(open(), p.from(done), done);
                if (n < 0) {
                    return new Transfer(done, Io.EOF);
                }
                done += n;
            }
            return new Transfer(done, null);
        } catch (IOException e) {
            return new Transfer(done, failure(op, e));
        }
    }

    private @Nullable GoError attempt(String op, Step step) {
        try {
            step.on(open());
            return null;
        } catch (IOException e) {
            return failure(op, e);
        }
    }

    private GoError failure(String op, IOException cause) {
        return new PathError(op, name, Errno.of(cause));
    }
}
