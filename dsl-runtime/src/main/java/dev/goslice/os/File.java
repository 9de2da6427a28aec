package dev.goslice.os;

import dev.goslice.ByteSlice;
import dev.goslice.Errors;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.GoName;
import dev.goslice.GoSlice;
import dev.goslice.GoString;
import dev.goslice.GoType;
import dev.goslice.LongResult;
import dev.goslice.Pointer;
import dev.goslice.Result;
import dev.goslice.Transfer;
import dev.goslice.internal.Raw;
import dev.goslice.io.Io;
import dev.goslice.io.fs.DirEntry;
import dev.goslice.io.fs.FileInfo;
import dev.goslice.io.fs.PathError;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Function;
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

    /** The entries of a directory that have not been handed out yet; null until some are asked for. */
    private transient @Nullable Deque<Status> unlisted;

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

    /**
     * The file, or for {@code null} an object that behaves as Go's nil {@code *os.File}: its methods return
     * {@link Os#ERR_INVALID}. So {@code File.orNil(file).close()} is safe after a failed {@code open}.
     */
    public static File orNil(@Nullable File file) {
        return Go.orTypedNil(file, File.class);
    }

    /** The name that it was opened with. As in Go, this alone panics on a nil file. */
    public GoString name() {
        return Objects.requireNonNull(Go.orNull(this)).name;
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
        return off < 0 && !isNil()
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
        return off < 0 && !isNil()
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
        return isNil() ? new LongResult(0, Os.ERR_INVALID) : Io.copy(this::write, r);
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

    /** Looks at the file. Once it has been renamed or removed, only the size is kept up to date. */
    public Result<@Nullable FileInfo> stat() {
        try {
            return new Result<>(open().stat(name), null);
        } catch (IOException e) {
            return Names.none(failure("stat", e));
        }
    }

    /** The next {@code n} entries of a directory, or {@link Io#EOF} if there are none; all the rest unless it is positive. */
    public Result<GoSlice<DirEntry>> readDir(long n) {
        return list(n, Status.ENTRY, found -> new Status.Entry(name, found));
    }

    /** As {@link #readDir}, with what {@link Os#lstat} would give. */
    public Result<GoSlice<FileInfo>> readdir(long n) {
        return list(n, Status.INFO, found -> found);
    }

    /** As {@link #readDir}, with the names alone. */
    public Result<GoSlice<GoString>> readdirnames(long n) {
        return list(n, Go.GO_STRING, Status::name);
    }

    /** As {@link Os#chdir}, to this directory. */
    public @Nullable GoError chdir() {
        return attempt("chdir", open -> Names.enter(open.path()));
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

    private synchronized <T> Result<GoSlice<T>> list(long n, GoType<T> type, Function<Status, T> part) {
        GoSlice<T> parts = Go.make(type, 0);
        try {
            Path directory = open().path();
            unlisted = unlisted == null ? new ArrayDeque<>(Status.list(directory)) : unlisted;
        } catch (IOException e) {
            return new Result<>(isNil() ? Go.nil(type) : parts, failure("readdirent", e));
        }
        while (!unlisted.isEmpty() && (n <= 0 || parts.len() < n)) {
            parts = parts.append(part.apply(unlisted.remove()));
        }
        return new Result<>(parts, n > 0 && parts.len() == 0 ? Io.EOF : null);
    }

    private Transfer moveAll(String op, ByteSlice p, Move move) {
        if (isNil()) {
            return new Transfer(0, Os.ERR_INVALID);
        }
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
        return isNil() ? Os.ERR_INVALID : new PathError(op, name, Errno.of(cause));
    }

    private boolean isNil() {
        return descriptor == null && Go.orNull(this) == null;
    }
}
