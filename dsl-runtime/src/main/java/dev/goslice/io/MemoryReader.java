package dev.goslice.io;

import dev.goslice.ByteSlice;
import dev.goslice.Errors;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.LongResult;
import dev.goslice.Strings;
import dev.goslice.Transfer;
import dev.goslice.Utf8;
import dev.goslice.internal.Raw;
import org.jspecify.annotations.Nullable;

/** What {@code Strings.Reader} and {@code Bytes.Reader} share: reading, and moving about in, bytes held in memory. */
public abstract class MemoryReader implements Io.ReadSeeker, Io.ReaderAt, Io.ByteScanner, Io.RuneScanner, Io.WriterTo {
    private ByteSlice data = Go.nil(Go.BYTE);
    private long position;

    /** The size of the rune that the last call read, or else 0. */
    private int lastRuneSize;

    /** A reader of nothing. */
    protected MemoryReader() {}

    /** Starts again, on other bytes. */
    protected final void restart(ByteSlice bytes) {
        data = bytes.from(0);
        position = 0;
        lastRuneSize = 0;
    }

    /** The number of unread bytes. */
    public final int len() {
        return (int) Math.max(data.len() - position, 0);
    }

    /** The number of bytes, read or not. */
    public final long size() {
        return data.len();
    }

    @Override
    public final Transfer read(ByteSlice p) {
        if (position >= data.len()) {
            return new Transfer(0, Io.EOF);
        }
        int n = Go.copy(p, data.from(position));
        position += n;
        lastRuneSize = 0;
        return new Transfer(n, null);
    }

    @Override
    public final Transfer readAt(ByteSlice p, long off) {
        if (off < 0 || off >= data.len()) {
            return new Transfer(0, off < 0 ? error("ReadAt: negative offset") : Io.EOF);
        }
        int n = Go.copy(p, data.from(off));
        return new Transfer(n, n < p.len() ? Io.EOF : null);
    }

    @Override
    public final Io.ByteRead readByte() {
        lastRuneSize = 0;
        boolean more = position < data.len();
        return new Io.ByteRead(more ? data.at((int) position++) : 0, more ? null : Io.EOF);
    }

    @Override
    public final Io.RuneRead readRune() {
        int r = 0;
        int size = 0;
        if (position < data.len()) {
            r = data.at((int) position);
            size = 1;
            if (r >= Utf8.RUNE_SELF) {
                Utf8.Decoded decoded = Utf8.decodeRune(data.from(position));
                r = decoded.r();
                size = decoded.size();
            }
        }
        position += size;
        lastRuneSize = size;
        return new Io.RuneRead(r, size, size == 0 ? Io.EOF : null);
    }

    @Override
    public final @Nullable GoError unreadByte() {
        return stepBack(1, "UnreadByte");
    }

    @Override
    public final @Nullable GoError unreadRune() {
        return position > 0 && lastRuneSize == 0
                ? error("UnreadRune: previous operation was not ReadRune")
                : stepBack(lastRuneSize, "UnreadRune");
    }

    @Override
    public final LongResult seek(long offset, long whence) {
        lastRuneSize = 0;
        long target = Seeking.origin(whence, 0, position, data.len()) + offset;
        if (!Seeking.isWhence(whence) || target < 0) {
            return new LongResult(
                    0, error(Seeking.isWhence(whence) ? "Seek: negative position" : "Seek: invalid whence"));
        }
        position = target;
        return new LongResult(target, null);
    }

    @Override
    public final LongResult writeTo(Io.Writer w) {
        lastRuneSize = 0;
        int unread = len();
        if (unread == 0) {
            return new LongResult(0, null);
        }
        // A writer must never be handed the bytes of a string.
        ByteSlice rest = data.from(position);
        Transfer written = isOfString() ? Io.writeString(w, Raw.ACCESS.alias(rest)) : w.write(rest);
        if (written.n() > unread) {
            throw Go.panic(error("WriteTo: invalid " + (isOfString() ? "WriteString" : "Write") + " count")
                    .error());
        }
        position += written.n();
        return new LongResult(
                written.n(), written.err() == null && written.n() < unread ? Io.ERR_SHORT_WRITE : written.err());
    }

    private @Nullable GoError stepBack(int size, String method) {
        if (position <= 0) {
            return error(method + ": at beginning of " + (isOfString() ? "string" : "slice"));
        }
        position -= size;
        lastRuneSize = 0;
        return null;
    }

    private boolean isOfString() {
        return this instanceof Strings.Reader;
    }

    private GoError error(String problem) {
        return Errors.newError((isOfString() ? "strings" : "bytes") + ".Reader." + problem);
    }
}
