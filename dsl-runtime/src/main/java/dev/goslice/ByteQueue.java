package dev.goslice;

import dev.goslice.internal.text.Runes;
import dev.goslice.io.Io;

/** The storage of a {@link Bytes.Buffer}: where reading has got to, and when the bytes slide down or move. */
final class ByteQueue {
    private static final int FIRST_CAPACITY = 64;

    private static final int NOT_A_READ = 0;
    private static final int BYTES_READ = -1;

    private final Appender store;
    private int consumed;

    /** The size of the rune that the last call read, or one of the two constants. */
    private int lastRead;

    ByteQueue(Appender store) {
        this.store = store;
    }

    int len() {
        return store.len() - consumed;
    }

    int cap() {
        return store.cap();
    }

    ByteSlice unread() {
        return store.toSlice().from(consumed);
    }

    ByteSlice ahead(long n) {
        return store.toSlice().slice(consumed, consumed + n);
    }

    /** The store, ready for a write of {@code n} bytes. */
    Appender roomFor(int n) {
        lastRead = NOT_A_READ;
        if (store.spare() < n) {
            grow(n);
        }
        return store;
    }

    void grow(long n) {
        if (consumed > 0) {
            rewindIfEmpty();
        }
        if (store.spare() >= n) {
            return;
        }
        if (store.isNil() && n <= FIRST_CAPACITY) {
            store.moveTo(0, FIRST_CAPACITY);
        } else if (n <= cap() / 2 - len()) {
            System.arraycopy(store.array, store.start + consumed, store.array, store.start, len());
            store.end -= consumed;
        } else {
            long wanted = Math.max(store.len() + Math.min(n, Long.MAX_VALUE / 2), 2L * (cap() - consumed));
            store.moveToRounded(consumed, wanted);
        }
        consumed = 0;
    }

    void truncate(long n) {
        lastRead = NOT_A_READ;
        if (n < 0 || n > len()) {
            throw Go.panic(Go.string("bytes.Buffer: truncation out of range"));
        }
        if (n == 0) {
            consumed = 0;
        }
        store.end = store.start + consumed + (int) n;
    }

    /** Whether everything has been read; if so, writing starts again at the front. */
    boolean rewindIfEmpty() {
        if (len() > 0) {
            return false;
        }
        truncate(0);
        return true;
    }

    ByteSlice take(long n) {
        lastRead = n > 0 && len() > 0 ? BYTES_READ : NOT_A_READ;
        ByteSlice taken = ahead(Math.min(n, len()));
        consumed += taken.len();
        return taken;
    }

    ByteSlice takeThrough(int delimiter) {
        int at = Search.indexByte(store.view(), consumed, delimiter);
        ByteSlice taken = take(at < 0 ? len() : at + 1 - consumed);
        lastRead = BYTES_READ;
        return taken;
    }

    /** The next byte of a queue that is not empty. */
    int takeByte() {
        lastRead = BYTES_READ;
        return store.at(consumed++) & 0xFF;
    }

    /** The next rune of a queue that is not empty, as {@link Runes} packs it. */
    int takeRune() {
        int decoded = Runes.first(store.array, store.start + consumed, store.end);
        lastRead = Runes.size(decoded);
        consumed += lastRead;
        return decoded;
    }

    boolean putBackByte() {
        return lastRead != NOT_A_READ && putBack(1);
    }

    boolean putBackRune() {
        return lastRead > 0 && putBack(lastRead);
    }

    /** Bytes that have slid out of the array since they were read cannot come back. */
    private boolean putBack(int size) {
        if (consumed >= size) {
            consumed -= size;
        }
        lastRead = NOT_A_READ;
        return true;
    }

    LongResult fillFrom(Io.Reader r) {
        lastRead = NOT_A_READ;
        long total = 0;
        Transfer read;
        do {
            grow(Bytes.MIN_READ);
            int filled = store.len();
            read = r.read(store.toSlice().slice(filled, cap()));
            if (read.n() < 0) {
                throw Go.panic(Errors.newError("bytes.Buffer: reader returned negative count from Read"));
            }
            Bounds.slice(0, (long) filled + read.n(), cap());
            store.end = store.start + filled + read.n();
            total += read.n();
        } while (read.err() == null);
        return new LongResult(total, read.err() == Io.EOF ? null : read.err());
    }

    LongResult drainTo(Io.Writer w) {
        lastRead = NOT_A_READ;
        int offered = len();
        Transfer written = offered > 0 ? w.write(unread()) : new Transfer(0, null);
        if (written.n() > offered) {
            throw Go.panic(Go.string("bytes.Buffer.WriteTo: invalid Write count"));
        }
        consumed += written.n();
        GoError err = written.err() == null && written.n() < offered ? Io.ERR_SHORT_WRITE : written.err();
        if (err == null) {
            truncate(0);
        }
        return new LongResult(written.n(), err);
    }
}
