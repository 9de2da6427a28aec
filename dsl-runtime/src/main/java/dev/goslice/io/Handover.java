package dev.goslice.io;

import dev.goslice.ByteSlice;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.Transfer;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Where the two ends of a pipe meet. It uses locks rather than monitors, so that virtual threads can wait in it. */
final class Handover {
    /** Held for a whole write, so that two writes are never interleaved. */
    private final ReentrantLock turn = new ReentrantLock();

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition changed = lock.newCondition();

    /** What is left of the write in progress. Even an empty write waits for one read. */
    private @Nullable ByteSlice offered;

    private @Nullable GoError closedByReader;
    private @Nullable GoError closedByWriter;

    Transfer read(ByteSlice p) {
        lock.lock();
        try {
            while (!isClosed()) {
                if (offered != null) {
                    int n = Go.copy(p, offered);
                    offered = n < offered.len() ? offered.from(n) : null;
                    changed.signalAll();
                    return new Transfer(n, null);
                }
                changed.awaitUninterruptibly();
            }
            return new Transfer(0, closedByReader == null ? closedByWriter : Io.ERR_CLOSED_PIPE);
        } finally {
            lock.unlock();
        }
    }

    Transfer write(ByteSlice p) {
        turn.lock();
        lock.lock();
        try {
            offered = p.from(0);
            changed.signalAll();
            while (offered != null && !isClosed()) {
                changed.awaitUninterruptibly();
            }
            return offered == null
                    ? new Transfer(p.len(), null)
                    : new Transfer(
                            p.len() - offered.len(), closedByWriter == null ? closedByReader : Io.ERR_CLOSED_PIPE);
        } finally {
            offered = null;
            lock.unlock();
            turn.unlock();
        }
    }

    /** Only the first reason given by each end counts. */
    void close(boolean byReader, GoError reason) {
        lock.lock();
        try {
            if (byReader && closedByReader == null) {
                closedByReader = reason;
            } else if (!byReader && closedByWriter == null) {
                closedByWriter = reason;
            }
            changed.signalAll();
        } finally {
            lock.unlock();
        }
    }

    private boolean isClosed() {
        return closedByReader != null || closedByWriter != null;
    }
}
