package dev.goslice.bufio;

import dev.goslice.ByteSlice;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.GoName;
import dev.goslice.GoString;
import dev.goslice.LongResult;
import dev.goslice.Transfer;
import dev.goslice.Utf8;
import dev.goslice.internal.Raw;
import dev.goslice.io.Io;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code bufio.Writer}. Nothing is sure to have been written until {@link #flush}. After an error it takes no
 * more, and every call returns that error.
 */
@GoName("bufio.Writer")
public final class Writer implements Io.Writer, Io.ByteWriter, Io.StringWriter, Io.ReaderFrom {
    private Io.@Nullable Writer sink;
    private ByteSlice buffer = Go.nil(Go.BYTE);
    private int used;
    private @Nullable GoError failure;

    /** The zero value, which is usable after {@link #reset}. */
    public Writer() {}

    Writer(Io.@Nullable Writer sink, long size) {
        this.sink = sink;
        buffer = Go.make(Go.BYTE, size);
    }

    /** The size of the buffer. */
    public int size() {
        return buffer.len();
    }

    /** How many bytes wait to be flushed. */
    public int buffered() {
        return used;
    }

    /** How many more bytes fit in the buffer. */
    public int available() {
        return buffer.len() - used;
    }

    /** An empty view of the free part of the buffer, to append to and then hand to {@link #write}. */
    public ByteSlice availableBuffer() {
        return buffer.slice(used, used);
    }

    /** Drops what is buffered and any error, and goes on to write to {@code w}. */
    public void reset(Io.@Nullable Writer w) {
        if (w != this) {
            buffer = buffer.isNil() ? Go.make(Go.BYTE, Bufio.DEFAULT_SIZE) : buffer;
            sink = w;
            used = 0;
            failure = null;
        }
    }

    /** Writes out what is buffered. */
    public @Nullable GoError flush() {
        if (failure == null && used > 0) {
            Transfer written = Objects.requireNonNull(sink).write(buffer.to(used));
            failure = written.err() == null && written.n() < used ? Io.ERR_SHORT_WRITE : written.err();
            used = failure == null || written.n() >= used
                    ? 0
                    : Go.copy(buffer, buffer.slice(Math.max(written.n(), 0), used));
        }
        return failure;
    }

    @Override
    public Transfer write(ByteSlice p) {
        return new Transfer(put(p, false), failure);
    }

    @Override
    public Transfer writeString(GoString s) {
        return new Transfer(put(Raw.ACCESS.alias(s), true), failure);
    }

    /** Writes either kind of string. */
    public Transfer writeString(CharSequence s) {
        return writeString(GoString.of(s));
    }

    @Override
    public @Nullable GoError writeByte(int c) {
        if (failure == null && (available() > 0 || flush() == null)) {
            buffer.set(used++, c);
        }
        return failure;
    }

    /** Writes {@code r} as UTF-8. */
    public Transfer writeRune(int r) {
        int size = 0;
        if (r >= 0 && r < Utf8.RUNE_SELF) {
            size = writeByte(r) == null ? 1 : 0;
        } else if (failure == null && (available() >= Utf8.UTF_MAX || flush() == null)) {
            if (available() < Utf8.UTF_MAX) {
                return writeString(Go.string(r));
            }
            size = Utf8.encodeRune(buffer.from(used), r);
            used += size;
        }
        return new Transfer(size, failure);
    }

    @Override
    public LongResult readFrom(Io.Reader r) {
        long total = 0;
        int emptyReads = 0;
        while (failure == null && (available() > 0 || flush() == null)) {
            if (used == 0 && sink instanceof Io.ReaderFrom direct) {
                LongResult rest = direct.readFrom(r);
                failure = rest.err();
                return new LongResult(total + rest.value(), failure);
            }
            Transfer read = r.read(buffer.from(used));
            used += read.n();
            total += read.n();
            emptyReads = read.n() == 0 ? emptyReads + 1 : 0;
            if (read.err() == Io.EOF) {
                return new LongResult(total, available() == 0 ? flush() : null);
            }
            if (read.err() != null || emptyReads == Bufio.PATIENCE) {
                return new LongResult(total, read.err() == null ? Io.ERR_NO_PROGRESS : read.err());
            }
        }
        return new LongResult(total, failure);
    }

    private int put(ByteSlice bytes, boolean ofString) {
        int done = bytes.len() > available() ? overflow(bytes, ofString) : 0;
        return failure == null ? done + store(bytes, done) : done;
    }

    /**
     * Writes until the rest fits. With nothing buffered, bytes go straight to the sink; a string does so only if the
     * sink is an {@link Io.StringWriter}.
     */
    private int overflow(ByteSlice bytes, boolean ofString) {
        int done = 0;
        while (failure == null && bytes.len() - done > available()) {
            if (used > 0 || ofString && !(sink instanceof Io.StringWriter)) {
                done += store(bytes, done);
                flush();
            } else {
                Io.Writer w = Objects.requireNonNull(sink);
                ByteSlice rest = bytes.from(done);
                Transfer written = ofString ? Io.writeString(w, Raw.ACCESS.alias(rest)) : w.write(rest);
                done += written.n();
                failure = written.err();
            }
        }
        return done;
    }

    private int store(ByteSlice bytes, int from) {
        Raw.Access raw = Raw.ACCESS;
        int n = Math.min(bytes.len() - from, available());
        System.arraycopy(raw.array(bytes), raw.offset(bytes) + from, raw.array(buffer), used, n);
        used += n;
        return n;
    }
}
