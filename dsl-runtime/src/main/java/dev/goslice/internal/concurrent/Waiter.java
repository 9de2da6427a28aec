package dev.goslice.internal.concurrent;

import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.locks.LockSupport;

/**
 * One wait by one goroutine. The thread that {@link #claim claims} the waiter completes the awaited operation, and then
 * {@link #wake wakes} it.
 */
public class Waiter {
    private static final AtomicIntegerFieldUpdater<Waiter> STATE =
            AtomicIntegerFieldUpdater.newUpdater(Waiter.class, "state");
    private static final AtomicIntegerFieldUpdater<Waiter> CLAIMED =
            AtomicIntegerFieldUpdater.newUpdater(Waiter.class, "claimed");

    private static final int SPINNING = 0;
    private static final int ASLEEP = 1;
    private static final int ASLEEP_UNTIL_DEADLINE = 2;
    private static final int WOKEN = 3;

    private static final int SPINS = Runtime.getRuntime().availableProcessors() > 1 ? 64 : 0;

    /**
     * How long to yield before parking. It must exceed the time that a parked thread takes to wake, or two goroutines
     * that have both parked once would park at every later exchange.
     */
    private static final long LINGER_NANOS = 30_000;

    private final Thread thread = Thread.currentThread();
    private volatile int state;
    private volatile int claimed;

    /** Takes the sole right to wake it. Only a waiter that is in several queues, or has a deadline, needs this. */
    final boolean claim() {
        return claimed == 0 && CLAIMED.compareAndSet(this, 0, 1);
    }

    /** Ends the sleep, which may not have begun yet. */
    public final void wake() {
        if (!STATE.compareAndSet(this, SPINNING, WOKEN)) {
            if (state == ASLEEP) {
                // Count it as awake before it can run, or it might be counted as asleep twice.
                Census.wake();
            }
            state = WOKEN;
            LockSupport.unpark(thread);
        }
    }

    /** Sleeps until it is woken. */
    public final void await() {
        await(Clock.NEVER);
    }

    /** Sleeps until it is woken, or else claims itself at the deadline and returns false. Interrupts are kept. */
    final boolean await(long deadline) {
        if (!Threads.isVirtual(thread)) {
            linger(deadline);
        }
        boolean timed = deadline != Clock.NEVER;
        if (!STATE.compareAndSet(this, SPINNING, timed ? ASLEEP_UNTIL_DEADLINE : ASLEEP)) {
            return true;
        }
        if (!timed) {
            Census.sleep();
        }
        boolean interrupted = false;
        boolean expired = false;
        while (state != WOKEN && !expired) {
            long left = timed ? deadline - Clock.now() : 0;
            if (left > 0) {
                LockSupport.parkNanos(this, left);
            } else if (timed && claim()) {
                expired = true;
            } else {
                LockSupport.park(this);
            }
            interrupted |= Thread.interrupted();
        }
        if (interrupted) {
            thread.interrupt();
        }
        return !expired;
    }

    /** Parking a platform thread and waking it take many microseconds, in which a partner often answers. */
    private void linger(long deadline) {
        for (int spins = 0; spins < SPINS && state != WOKEN; spins++) {
            Thread.onSpinWait();
        }
        long end = state == WOKEN ? 0 : Math.min(Clock.now() + LINGER_NANOS, deadline);
        while (state != WOKEN && Clock.now() < end) {
            Thread.yield();
        }
    }
}
