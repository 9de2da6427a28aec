package dev.goslice.sync;

import dev.goslice.GoName;
import dev.goslice.internal.concurrent.Clock;
import dev.goslice.internal.concurrent.FatalError;
import dev.goslice.sync.WaitQueues.Sleeper;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;

/** Go's {@code sync.Mutex}. Unlike Java's locks it is not reentrant, and any goroutine may unlock it. */
@GoName("sync.Mutex")
public final class Mutex implements Sync.Locker {
    private static final AtomicIntegerFieldUpdater<Mutex> STATE =
            AtomicIntegerFieldUpdater.newUpdater(Mutex.class, "state");

    private static final int FREE = 0;
    private static final int HELD = 1;

    /** Held, and there may be someone to wake. */
    private static final int WANTED = 2;

    private static final int SPINS = 64;

    /** Newcomers may overtake a waiter, which is fast, until it has waited this many nanoseconds. */
    private static final long PATIENCE = 1_000_000;

    private volatile int state;

    /** Gives the struct Go's size, on which the capacities of slices of structs depend. */
    private int padding;

    /** An unlocked mutex. */
    public Mutex() {}

    /** Waits until the mutex is free, and takes it. */
    @Override
    public void lock() {
        if (!STATE.compareAndSet(this, FREE, HELD)) {
            contend();
        }
    }

    /** Takes the mutex if it is free, and says whether it was. */
    public boolean tryLock() {
        return state == FREE && STATE.compareAndSet(this, FREE, HELD);
    }

    /** Frees the mutex. It is a fatal error if it was not locked. */
    @Override
    public void unlock() {
        if (!STATE.compareAndSet(this, HELD, FREE) && !WaitQueues.with(this, this::passOn)) {
            throw new FatalError("sync: unlock of unlocked mutex");
        }
    }

    private void contend() {
        for (int spins = 0; spins < SPINS; spins++) {
            Thread.onSpinWait();
            if (tryLock()) {
                return;
            }
        }
        long since = Clock.now();
        for (boolean first = true; ; first = false) {
            Sleeper sleeper = new Sleeper();
            sleeper.since = since;
            boolean newcomer = first;
            boolean queued = WaitQueues.with(
                    this,
                    queue -> STATE.getAndSet(this, WANTED) != FREE
                            && (newcomer ? queue.offerLast(sleeper) : queue.offerFirst(sleeper)));
            if (!queued) {
                return;
            }
            sleeper.await();
            if (sleeper.owns) {
                return;
            }
        }
    }

    private boolean passOn(Deque<Sleeper> queue) {
        if (state == FREE) {
            return false;
        }
        Sleeper next = queue.poll();
        if (next != null && Clock.now() - next.since > PATIENCE) {
            next.owns = true;
        } else {
            state = FREE;
        }
        if (next != null) {
            next.wake();
        }
        return true;
    }
}
