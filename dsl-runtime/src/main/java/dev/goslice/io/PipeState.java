package dev.goslice.io;

import dev.goslice.ByteSlice;
import dev.goslice.Chan;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.Select;
import dev.goslice.Transfer;
import dev.goslice.sync.Mutex;
import org.jspecify.annotations.Nullable;

/** Where the two ends of a pipe meet. It waits on channels, so that a deadlock here is noticed like any other. */
final class PipeState {
    /** Held for a whole write, so that two writes are never interleaved. */
    private final Mutex turn = new Mutex();

    private final Chan<ByteSlice> offers = Go.makeChan(Go.sliceType(Go.BYTE));
    private final Chan<Long> receipts = Go.makeChan(Go.INT, 1);
    private final Chan<Boolean> ended = Go.makeChan(Go.BOOL);

    private volatile @Nullable GoError closedByReader;
    private volatile @Nullable GoError closedByWriter;

    Transfer read(ByteSlice p) {
        Select select = new Select();
        Select.Received<ByteSlice> offer = select.receive(offers);
        if (!isChosen(select)) {
            return new Transfer(0, closedByReader == null ? closedByWriter : Io.ERR_CLOSED_PIPE);
        }
        int n = Go.copy(p, offer.value());
        receipts.send((long) n);
        return new Transfer(n, null);
    }

    /** Even an empty write waits for one read. */
    Transfer write(ByteSlice p) {
        turn.lock();
        try {
            int done = 0;
            do {
                Select select = new Select();
                select.send(offers, p.from(done));
                if (!isChosen(select)) {
                    return new Transfer(done, closedByWriter == null ? closedByReader : Io.ERR_CLOSED_PIPE);
                }
                done += receipts.receive().intValue();
            } while (done < p.len());
            return new Transfer(done, null);
        } finally {
            turn.unlock();
        }
    }

    /** Only the first reason given by each end counts. */
    synchronized void close(boolean byReader, GoError reason) {
        boolean wasClosed = isClosed();
        if (byReader && closedByReader == null) {
            closedByReader = reason;
        } else if (!byReader && closedByWriter == null) {
            closedByWriter = reason;
        }
        if (!wasClosed) {
            ended.close();
        }
    }

    /** Waits for the select's only case. Returns false if the pipe is closed first. */
    private boolean isChosen(Select select) {
        select.receive(ended);
        return !isClosed() && select.await() == 0;
    }

    private boolean isClosed() {
        return closedByReader != null || closedByWriter != null;
    }
}
