package dev.goslice;

import dev.goslice.io.Io;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The runes that one call of a scanning function reads. It looks at most one rune past what it uses. */
@GoName("fmt.ss")
final class ScanInput implements Fmt.ScanState {
    /** In place of a rune: the input, the line or the field has ended. */
    static final int END = -1;

    static final long UNLIMITED = Long.MAX_VALUE;

    /** How a newline between values is treated. */
    enum Newline {
        SPACE,
        END_OF_INPUT,
        PART_OF_FORMAT
    }

    /** Ends a scan with an error. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        final transient GoError err;

        Failure(GoError err) {
            super(null, null, false, false);
            this.err = err;
        }

        Failure(CharSequence message) {
            this(Errors.newError(message));
        }
    }

    private final Io.RuneScanner source;
    private final Newline newline;
    private boolean ended;
    private long width = UNLIMITED;

    /** How many more runes the present field may take. */
    private long room = UNLIMITED;

    ScanInput(Io.Reader reader, Newline newline) {
        this.source = Adapter.unwrap(reader) instanceof Io.RuneScanner runes ? runes : new UnbufferedRunes(reader);
        this.newline = newline;
    }

    /** Lets what is read from now on be at most this many runes. */
    void limit(long runes) {
        width = runes;
        room = runes;
    }

    int next() {
        Io.RuneRead read = readRune();
        if (read.err() != null && read.err() != Errors.EOF) {
            throw new Failure(read.err());
        }
        return read.err() == null ? read.r() : END;
    }

    /** The next rune, where the input must not end. */
    int nextInToken() {
        int r = next();
        if (r == END) {
            throw new Failure(Io.ERR_UNEXPECTED_EOF);
        }
        return r;
    }

    int peek() {
        int r = next();
        if (r != END) {
            unreadRune();
        }
        return r;
    }

    /** Reads the next rune only if it passes the test, and otherwise gives {@link #END}. */
    int nextIf(IntPredicate test) {
        int r = next();
        if (r == END || test.test(r)) {
            return r;
        }
        unreadRune();
        return END;
    }

    /** Fails with plain EOF if there is nothing more. */
    void expectMore() {
        if (peek() == END) {
            throw new Failure(Errors.EOF);
        }
    }

    /** Reads the runes that pass a test. */
    Appender takeWhile(IntPredicate test) {
        Appender taken = new Appender();
        for (int r = nextIf(test); r != END; r = nextIf(test)) {
            taken.putRune(r);
        }
        return taken;
    }

    @Override
    public void skipSpace() {
        for (int r = nextIf(Unicode::isSpace); r != END; r = nextIf(Unicode::isSpace)) {
            if (r == '\n' && newline != Newline.SPACE) {
                throw new Failure("unexpected newline");
            }
        }
    }

    @Override
    public Io.RuneRead readRune() {
        if (ended || room <= 0) {
            return new Io.RuneRead(0, 0, Errors.EOF);
        }
        Io.RuneRead read = source.readRune();
        if (read.err() == null && room != UNLIMITED) {
            room--;
        }
        ended = read.err() == null ? read.r() == '\n' && newline == Newline.END_OF_INPUT : read.err() == Errors.EOF;
        return read;
    }

    @Override
    public @Nullable GoError unreadRune() {
        source.unreadRune();
        ended = false;
        if (room != UNLIMITED) {
            room++;
        }
        return null;
    }

    @Override
    public Result<ByteSlice> token(boolean skipSpace, @Nullable IntPredicate f) {
        try {
            if (skipSpace) {
                skipSpace();
            }
            return new Result<>(
                    takeWhile(f != null ? f : r -> !Unicode.isSpace(r)).toSlice(), null);
        } catch (Failure failure) {
            return new Result<>(Go.nil(Go.BYTE), failure.err);
        }
    }

    @Override
    public Lookup<Long> width() {
        return new Lookup<>(width == UNLIMITED ? 0 : width, width != UNLIMITED);
    }

    @Override
    public Transfer read(ByteSlice buf) {
        return new Transfer(0, Errors.newError("ScanState's Read should not be called. Use ReadRune"));
    }

    /**
     * Runes from a reader that cannot unread one. It is read a byte at a time, so that the scan consumes little more
     * input than it uses.
     */
    private static final class UnbufferedRunes implements Io.RuneScanner {
        private final Io.Reader reader;
        private final ByteSlice bytes = Go.make(Go.BYTE, Utf8.UTF_MAX);

        /** How many of the bytes have been read. Some are left over when a rune turns out to be invalid. */
        private int held;

        private Io.@Nullable RuneRead last;
        private boolean repeats;

        UnbufferedRunes(Io.Reader reader) {
            this.reader = reader;
        }

        @Override
        public Io.RuneRead readRune() {
            if (repeats && last != null) {
                repeats = false;
                return last;
            }
            while (!Utf8.fullRune(bytes.to(held))) {
                GoError err = Io.readFull(reader, bytes.slice(held, held + 1)).err();
                if (err == null) {
                    held++;
                } else if (held > 0 && err == Errors.EOF) {
                    break;
                } else {
                    return new Io.RuneRead(0, 0, err);
                }
            }
            Utf8.Decoded rune = Utf8.decodeRune(bytes.to(held));
            held = Go.copy(bytes, bytes.slice(rune.size(), held));
            last = new Io.RuneRead(rune.r(), rune.size(), null);
            return last;
        }

        @Override
        public @Nullable GoError unreadRune() {
            repeats = true;
            return null;
        }
    }
}
