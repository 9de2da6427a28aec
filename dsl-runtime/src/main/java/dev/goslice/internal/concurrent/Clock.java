package dev.goslice.internal.concurrent;

import java.util.concurrent.locks.LockSupport;

/** Monotonic time, in nanoseconds since this class was loaded, so that instants compare as plain numbers. */
public final class Clock {
    /** An instant that never comes. */
    static final long NEVER = Long.MAX_VALUE;

    private static final long ORIGIN = System.nanoTime() - 1;

    private Clock() {}

    /** The present instant, which is positive. */
    public static long now() {
        return System.nanoTime() - ORIGIN;
    }

    /** The instant after a delay. However long that is, it comes before {@link #NEVER}. */
    static long after(long instant, long delay) {
        return instant + Math.min(Math.max(delay, 0), NEVER - 1 - instant);
    }

    /**
     * Sleeps for at least the delay. Go has no interrupts, so an interrupt does not end the sleep, and is still set
     * after it.
     */
    public static void sleep(long delay) {
        long deadline = after(now(), delay);
        boolean interrupted = false;
        for (long left = delay; left > 0; left = deadline - now()) {
            LockSupport.parkNanos(left);
            interrupted |= Thread.interrupted();
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
