package dev.goslice.sync;

import dev.goslice.GoName;
import dev.goslice.internal.concurrent.FatalError;
import dev.goslice.sync.WaitQueues.Sleeper;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;

/**
 * Go's {@code sync.RWMutex}: held by one writer or any number of readers. A waiting writer keeps new readers out, and
 * the readers that it held up go before the next writer.
 */
@GoName("sync.RWMutex")
public final class RWMutex implements Sync.Locker {
    private static final AtomicIntegerFieldUpdater<RWMutex> STATE =
            AtomicIntegerFieldUpdater.newUpdater(RWMutex.class, "state");

    /** A writer holds the lock, or waits for the readers to leave. */
    private static final int WRITER = 1 << 30;

    /** Readers wait for that writer. */
    private static final int WANTED = 1 << 29;

    private static final int READERS = WANTED - 1;

    private final Mutex writers = new Mutex();
    private volatile int state;

    // These give the struct Go's size, on which the capacities of slices of structs depend.
    private int padding1;
    private int padding2;
    private int padding3;

    /** An unlocked mutex. */
    public RWMutex() {}

    /** Waits until no one holds the lock, and takes it for writing. */
    @Override
    public void lock() {
        writers.lock();
        if (STATE.getAndAdd(this, WRITER) != 0) {
            Sleeper writer = new Sleeper();
            writer.writes = true;
            if (WaitQueues.with(this, queue -> (state & READERS) != 0 && queue.offerFirst(writer))) {
                writer.await();
            }
        }
    }

    /** Takes the lock for writing if no one holds it, and says whether it did. */
    public boolean tryLock() {
        if (!writers.tryLock()) {
            return false;
        }
        boolean taken = STATE.compareAndSet(this, 0, WRITER);
        if (!taken) {
            writers.unlock();
        }
        return taken;
    }

    /** Ends the writing. It is a fatal error if there was none. */
    @Override
    public void unlock() {
        if (!STATE.compareAndSet(this, WRITER, 0) && !WaitQueues.with(this, this::admitReaders)) {
            throw new FatalError("sync: Unlock of unlocked RWMutex");
        }
        writers.unlock();
    }

    /** Waits until no writer holds the lock or waits for it, and takes it for reading. */
    public void rLock() {
        while (!tryRLock()) {
            Sleeper reader = new Sleeper();
            if (WaitQueues.with(this, queue -> markWanted() && queue.add(reader))) {
                reader.await();
                return;
            }
        }
    }

    /** Takes the lock for reading if that needs no wait, and says whether it did. */
    public boolean tryRLock() {
        for (int seen = state; (seen & WRITER) == 0; seen = state) {
            if (STATE.compareAndSet(this, seen, seen + 1)) {
                return true;
            }
        }
        return false;
    }

    /** Ends one reading. It is a fatal error if there was none. */
    public void rUnlock() {
        int before = STATE.getAndDecrement(this);
        if ((before & READERS) == 0) {
            STATE.incrementAndGet(this);
            throw new FatalError("sync: RUnlock of unlocked RWMutex");
        }
        if ((before & (WRITER | READERS)) == WRITER + 1) {
            WaitQueues.with(this, this::admitWriter);
        }
    }

    /** A locker whose methods are {@link #rLock} and {@link #rUnlock}. */
    public Sync.Locker rLocker() {
        return new Sync.Locker() {
            @Override
            public void lock() {
                rLock();
            }

            @Override
            public void unlock() {
                rUnlock();
            }
        };
    }

    private boolean markWanted() {
        int seen = state;
        return (seen & WRITER) != 0 && STATE.compareAndSet(this, seen, seen | WANTED);
    }

    private boolean admitReaders(Deque<Sleeper> queue) {
        if ((state & (WRITER | READERS)) != WRITER) {
            return false;
        }
        state = queue.size();
        return WaitQueues.wakeAll(queue);
    }

    private boolean admitWriter(Deque<Sleeper> queue) {
        // By now the writer that this reader saw may have come and gone, and another be waiting for other readers.
        boolean due = (state & READERS) == 0 && !queue.isEmpty() && queue.getFirst().writes;
        if (due) {
            queue.removeFirst().wake();
        }
        return due;
    }
}
