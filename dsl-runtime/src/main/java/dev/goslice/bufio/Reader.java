package dev.goslice.bufio;

import dev.goslice.ByteSlice;
import dev.goslice.Bytes;
import dev.goslice.Errors;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.GoName;
import dev.goslice.GoString;
import dev.goslice.LongResult;
import dev.goslice.Result;
import dev.goslice.Transfer;
import dev.goslice.Utf8;
import dev.goslice.internal.Raw;
import dev.goslice.io.Io;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code bufio.Reader}. {@link #peek}, {@link #readSlice} and {@link #readLine} return views of its buffer, which
 * the next read may overwrite, just when Go's would.
 */
@GoName("bufio.Reader")
public final class Reader extends Window implements Io.Reader, Io.ByteScanner, Io.RuneScanner, Io.WriterTo {
    private static final GoError ERR_NEGATIVE_READ = Errors.newError("bufio: reader returned negative count from Read");
    private static final GoError ERR_NEGATIVE_WRITE =
            Errors.newError("bufio: writer returned negative count from Write");
    private static final int NONE = -1;

    /** What {@link #unreadByte} would put back. */
    private int lastByte;

    /** How far {@link #unreadRune} would step back. */
    private int lastRuneSize;

    /** The zero value, which is usable after {@link #reset}. */
    public Reader() {}

    Reader(Io.@Nullable Reader source, long size) {
        buffer = Go.make(Go.BYTE, size);
        reset(source);
    }

    /** The results of {@link #readLine}. */
    public record Line(
            ByteSlice line, boolean isPrefix, @Nullable GoError err) {}

    /** The size of the buffer. */
    public int size() {
        return buffer.len();
    }

    /** How many bytes can be read without asking the source. */
    public int buffered() {
        return end - start;
    }

    /** Drops what is buffered and goes on to read {@code r}, in the same buffer. */
    public void reset(Io.@Nullable Reader r) {
        if (r != this) {
            buffer = buffer.isNil() ? Go.make(Go.BYTE, Bufio.DEFAULT_SIZE) : buffer;
            source = r;
            start = 0;
            end = 0;
            failure = null;
            remember(NONE, NONE);
        }
    }

    /** A view of the next {@code n} bytes, which stay unread; with an error if there are fewer. */
    public Result<ByteSlice> peek(long n) {
        if (n < 0) {
            return new Result<>(Go.nil(Go.BYTE), Bufio.ERR_NEGATIVE_COUNT);
        }
        remember(NONE, NONE);
        while (buffered() < n && canFill()) {
            fill();
        }
        if (buffered() >= n) {
            return new Result<>(buffer.slice(start, start + n), null);
        }
        return new Result<>(unread(), n > size() || failure == null ? Bufio.ERR_BUFFER_FULL : takeFailure());
    }

    /** Skips {@code n} bytes, and returns how many there were. */
    public LongResult discard(long n) {
        if (n <= 0) {
            return new LongResult(0, n < 0 ? Bufio.ERR_NEGATIVE_COUNT : null);
        }
        remember(NONE, NONE);
        long skipped = 0;
        do {
            if (start == end) {
                fill();
            }
            int step = (int) Math.min(buffered(), n - skipped);
            start += step;
            skipped += step;
        } while (skipped < n && failure == null);
        return new LongResult(skipped, skipped < n ? takeFailure() : null);
    }

    /** Overwrites the start of {@code p} with what is buffered, or else with one read of the source. */
    @Override
    public Transfer read(ByteSlice p) {
        if (start == end) {
            if (failure != null || p.len() == 0) {
                return new Transfer(0, takeFailure());
            }
            if (p.len() >= size()) {
                Transfer direct = readChecked(p);
                rememberLastOf(p, direct.n());
                return direct;
            }
            start = 0;
            end = 0;
            Transfer read = readChecked(buffer.from(0));
            if (read.n() == 0) {
                return read;
            }
            end = read.n();
            failure = read.err();
        }
        int n = Go.copy(p, unread());
        start += n;
        rememberLastOf(p, n);
        return new Transfer(n, null);
    }

    @Override
    public Io.ByteRead readByte() {
        lastRuneSize = NONE;
        boolean more = start < end || awaitByte();
        if (more) {
            lastByte = buffer.at(start++);
        }
        // With one allocation rather than one on each branch, the JIT can do without it.
        return new Io.ByteRead(more ? lastByte : 0, more ? null : takeFailure());
    }

    @Override
    public Io.RuneRead readRune() {
        int r = start < end ? buffer.at(start) : Utf8.RUNE_SELF;
        int size = 1;
        if (r >= Utf8.RUNE_SELF) {
            Utf8.Decoded decoded = awaitRune();
            size = decoded.size();
            r = size == 0 ? 0 : decoded.r();
        }
        start += size;
        remember(size == 0 ? lastByte : buffer.at(start - 1), size == 0 ? NONE : size);
        return new Io.RuneRead(r, size, size == 0 ? takeFailure() : null);
    }

    @Override
    public @Nullable GoError unreadByte() {
        if (lastByte == NONE || start == 0 && end > 0) {
            return Bufio.ERR_INVALID_UNREAD_BYTE;
        }
        // After a read that went past the buffer, the byte becomes its only content.
        end = Math.max(end, 1);
        start = Math.max(start - 1, 0);
        buffer.set(start, lastByte);
        remember(NONE, NONE);
        return null;
    }

    @Override
    public @Nullable GoError unreadRune() {
        if (lastRuneSize == NONE || lastRuneSize > start) {
            return Bufio.ERR_INVALID_UNREAD_RUNE;
        }
        start -= lastRuneSize;
        remember(NONE, NONE);
        return null;
    }

    /** A view up to and including {@code delim}; without one, all that fits or is left, and an error. */
    public Result<ByteSlice> readSlice(int delim) {
        int searched = 0;
        int found;
        while ((found = Bytes.indexByte(buffer.slice(start + searched, end), delim)) < 0 && canFill()) {
            searched = buffered();
            fill();
        }
        ByteSlice line = found < 0 ? unread() : buffer.slice(start, start + searched + found + 1);
        start += line.len();
        rememberLastOf(line, line.len());
        return new Result<>(line, found >= 0 ? null : failure == null ? Bufio.ERR_BUFFER_FULL : takeFailure());
    }

    /** A view of a line without its ending, or of as much as fits. Either the line is nil or the error is null. */
    public Line readLine() {
        Result<ByteSlice> read = readSlice('\n');
        ByteSlice line = read.value();
        if (read.err() == Bufio.ERR_BUFFER_FULL) {
            // A carriage return waits for the next call, which may find a newline after it.
            ByteSlice part = without('\r', line);
            start -= line.len() - part.len();
            return new Line(part, true, null);
        }
        if (line.len() == 0) {
            return new Line(Go.nil(Go.BYTE), false, read.err());
        }
        return new Line(line.at(line.len() - 1) == '\n' ? without('\r', without('\n', line)) : line, false, null);
    }

    /** A copy of the bytes up to and including {@code delim}; without one, the rest and an error. */
    public Result<ByteSlice> readBytes(int delim) {
        Result<ByteSlice> part = readSlice(delim);
        ByteSlice earlier = Go.nil(Go.BYTE);
        for (; part.err() == Bufio.ERR_BUFFER_FULL; part = readSlice(delim)) {
            earlier = earlier.appendAll(part.value());
        }
        ByteSlice line = Go.make(Go.BYTE, (long) earlier.len() + part.value().len());
        Go.copy(line.from(Go.copy(line, earlier)), part.value());
        return new Result<>(line, part.err());
    }

    /** As {@link #readBytes}, as a string. */
    public Result<GoString> readString(int delim) {
        Result<ByteSlice> line = readBytes(delim);
        return new Result<>(Raw.ACCESS.alias(line.value()), line.err());
    }

    @Override
    public LongResult writeTo(Io.Writer w) {
        remember(NONE, NONE);
        Transfer first = start < end ? drainTo(w) : new Transfer(0, null);
        if (first.err() != null) {
            return new LongResult(first.n(), first.err());
        }
        LongResult rest;
        if (source instanceof Io.WriterTo direct) {
            rest = direct.writeTo(w);
        } else if (w instanceof Io.ReaderFrom direct) {
            rest = direct.readFrom(Objects.requireNonNull(source));
        } else {
            rest = pumpTo(w);
        }
        return new LongResult(first.n() + rest.value(), rest.err());
    }

    private LongResult pumpTo(Io.Writer w) {
        long total = 0;
        if (buffered() < size()) {
            fill();
        }
        for (; start < end; fill()) {
            Transfer written = drainTo(w);
            total += written.n();
            if (written.err() != null) {
                return new LongResult(total, written.err());
            }
        }
        GoError err = takeFailure();
        return new LongResult(total, err == Io.EOF ? null : err);
    }

    private Transfer drainTo(Io.Writer w) {
        Transfer written = w.write(unread());
        if (written.n() < 0) {
            throw Go.panic(ERR_NEGATIVE_WRITE);
        }
        start += written.n();
        return written;
    }

    private boolean awaitByte() {
        while (start == end && failure == null) {
            fill();
        }
        return start < end;
    }

    private Utf8.Decoded awaitRune() {
        while (!Utf8.fullRune(unread()) && canFill()) {
            fill();
        }
        return Utf8.decodeRune(unread());
    }

    private boolean canFill() {
        return failure == null && buffered() < size();
    }

    /** Slides the unread bytes to the front, and adds at least one byte or an error. */
    private void fill() {
        if (buffered() >= size()) {
            throw Go.panic(Go.string("bufio: tried to fill full buffer"));
        }
        moveTo(buffer);
        for (int tries = 0; tries < Bufio.PATIENCE; tries++) {
            Transfer read = readChecked(buffer.from(end));
            end += read.n();
            if (read.n() > 0 || read.err() != null) {
                failure = read.err() == null ? failure : read.err();
                return;
            }
        }
        failure = Io.ERR_NO_PROGRESS;
    }

    private Transfer readChecked(ByteSlice into) {
        Transfer read = readSource(into);
        if (read.n() < 0) {
            throw Go.panic(ERR_NEGATIVE_READ);
        }
        return read;
    }

    /** An error is reported once, and then the source is tried again. */
    private @Nullable GoError takeFailure() {
        GoError taken = failure;
        failure = null;
        return taken;
    }

    private void remember(int byteRead, int runeSize) {
        lastByte = byteRead;
        lastRuneSize = runeSize;
    }

    private void rememberLastOf(ByteSlice read, int count) {
        if (count > 0) {
            remember(read.at(count - 1), NONE);
        }
    }

    private static ByteSlice without(int last, ByteSlice line) {
        return line.len() > 0 && line.at(line.len() - 1) == last ? line.to(line.len() - 1) : line;
    }
}
