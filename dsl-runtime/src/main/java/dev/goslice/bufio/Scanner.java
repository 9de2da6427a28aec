package dev.goslice.bufio;

import dev.goslice.ByteSlice;
import dev.goslice.CheckReturnValue;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.GoName;
import dev.goslice.GoSlice;
import dev.goslice.GoString;
import dev.goslice.Transfer;
import dev.goslice.internal.Raw;
import dev.goslice.io.Io;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code bufio.Scanner}: reads tokens, by default lines. Its buffer fills, slides and grows just when Go's does,
 * so a {@link #bytes} that is kept too long is overwritten in the same way.
 */
@GoName("bufio.Scanner")
public final class Scanner extends Window {
    /** Null stands for lines. */
    private Bufio.@Nullable SplitFunc splitter;

    private long limit;
    private ByteSlice token = Go.nil(Go.BYTE);

    /** How many tokens in a row have consumed nothing since the input ended. */
    private int idleTokens;

    private boolean begun;
    private boolean finished;

    /** The zero value, which has nothing to read. Use {@link Bufio#newScanner}. */
    public Scanner() {}

    Scanner(Io.Reader source) {
        this.source = source;
        limit = Bufio.MAX_SCAN_TOKEN_SIZE;
    }

    /** Moves to the next token, and may overwrite earlier ones. False at the end, or after an {@link #err}. */
    public boolean scan() {
        begun = true;
        while (!finished) {
            if (start < end || failure != null) {
                boolean atEof = failure != null;
                Bufio.Split found =
                        splitter == null ? Bufio.scanLines(unread(), atEof) : splitter.split(unread(), atEof);
                if (!accept(found)) {
                    return finished && !token.isNil();
                }
                if (!token.isNil()) {
                    return true;
                }
            }
            if (!refill()) {
                return false;
            }
        }
        return false;
    }

    /** The token, as a view of the buffer that the next {@link #scan} may overwrite. It keeps the capacity behind it. */
    @CheckReturnValue
    public ByteSlice bytes() {
        return token.from(0);
    }

    /** A copy of the token. */
    @CheckReturnValue
    public GoString text() {
        return Go.string(token);
    }

    /** The error that ended the scan, or null if it was only the end of the input. */
    public @Nullable GoError err() {
        return failure == Io.EOF ? null : failure;
    }

    /** Chooses what a token is, such as {@code Bufio::scanWords}. Panics once scanning has begun. */
    public void split(Bufio.SplitFunc split) {
        requireUnused("Split");
        splitter = Objects.requireNonNull(split);
    }

    /** Starts with all the capacity of {@code buf}, and grows up to {@code max}. Panics once scanning has begun. */
    public void buffer(GoSlice<Byte> buf, long max) {
        requireUnused("Buffer");
        buffer = Raw.ACCESS.bytes(buf).to(buf.cap());
        limit = max;
    }

    private void requireUnused(String method) {
        if (begun) {
            throw Go.panic(Go.string(method + " called after Scan"));
        }
    }

    /** Takes the splitter's answer, and tells whether scanning can go on. */
    private boolean accept(Bufio.Split found) {
        long advance = found.advance();
        if (found.err() == Bufio.ERR_FINAL_TOKEN) {
            token = found.token();
            finished = true;
            return false;
        }
        if (found.err() != null) {
            return fail(found.err());
        }
        if (advance < 0 || advance > end - start) {
            return fail(advance < 0 ? Bufio.ERR_NEGATIVE_ADVANCE : Bufio.ERR_ADVANCE_TOO_FAR);
        }
        start += (int) advance;
        token = found.token();
        if (!token.isNil()) {
            idleTokens = advance == 0 && failure != null ? idleTokens + 1 : 0;
            if (idleTokens > Bufio.PATIENCE) {
                throw Go.panic(Go.string("bufio.Scan: too many empty tokens without progressing"));
            }
        }
        return true;
    }

    /** Gets more bytes, or an error, for the splitter to see; false if there can be nothing new. */
    private boolean refill() {
        if (failure != null) {
            end = 0;
            start = 0;
            return false;
        }
        int size = buffer.len();
        if (start > size / 2 || start > 0 && end == size) {
            moveTo(buffer);
        } else if (end == size) {
            if (size >= limit) {
                return fail(Bufio.ERR_TOO_LONG);
            }
            moveTo(Go.make(Go.BYTE, Math.min(limit, size == 0 ? Bufio.DEFAULT_SIZE : 2L * size)));
        }
        failure = readSome();
        return true;
    }

    private @Nullable GoError readSome() {
        for (int tries = 0; tries <= Bufio.PATIENCE; tries++) {
            Transfer read = readSource(buffer.from(end));
            if (read.n() < 0 || read.n() > buffer.len() - end) {
                return Bufio.ERR_BAD_READ_COUNT;
            }
            end += read.n();
            if (read.n() > 0 || read.err() != null) {
                return read.err();
            }
        }
        return Io.ERR_NO_PROGRESS;
    }

    /** Keeps the first real error. */
    private boolean fail(GoError reason) {
        failure = err() == null ? reason : failure;
        return false;
    }
}
