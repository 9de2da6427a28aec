package dev.goslice;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The storage of a {@link Bytes.Buffer}: where reading has got to, and when the bytes slide down or move. */
final class ByteQueue {
    private static final int FIRST_CAPACITY = 64;

    /** The least room that a read from a stream is offered. */
    private static final int READ_SIZE = 512;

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
            throw new GoPanic("bytes.Buffer: truncation out of range");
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

    Transfer fillFrom(InputStream in) {
        lastRead = NOT_A_READ;
        int before = len();
        try {
            for (int read = 0; read >= 0; read = in.read(store.array, store.end, store.spare())) {
                store.end += read;
                grow(READ_SIZE);
            }
            return new Transfer(len() - before, null);
        } catch (IOException e) {
            return new Transfer(len() - before, Errors.from(e));
        }
    }

    Transfer drainTo(OutputStream out) {
        lastRead = NOT_A_READ;
        Transfer written = Transfer.write(out, store.view().from(consumed));
        if (written.err() == null) {
            truncate(0);
        }
        return written;
    }
}
