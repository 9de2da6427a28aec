package dev.goslice.sync;

import dev.goslice.internal.concurrent.Waiter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.function.Predicate;

/**
 * The goroutines that wait for each lock. They are kept here rather than in the lock, which is then only numbers: it
 * has the size of Go's, and a struct that holds one can be copied and zeroed.
 */
final class WaitQueues {
    private static final WaitQueues[] STRIPES = new WaitQueues[64];

    static {
        for (int i = 0; i < STRIPES.length; i++) {
            STRIPES[i] = new WaitQueues();
        }
    }

    private final IdentityHashMap<Object, Deque<Sleeper>> queues = new IdentityHashMap<>(2);

    private WaitQueues() {}

    /** A goroutine in a queue. */
    static final class Sleeper extends Waiter {
        /** For a mutex: when it first had to wait. */
        long since;

        /** For a mutex: whether it was woken as the new owner, rather than to try again. */
        boolean owns;

        /** For a reader/writer lock: whether it waits to write. */
        boolean writes;
    }

    /** Runs the step on an owner's queue, while no other step runs on it, and returns the step's answer. */
    static boolean with(Object owner, Predicate<Deque<Sleeper>> step) {
        WaitQueues stripe = STRIPES[System.identityHashCode(owner) & STRIPES.length - 1];
        synchronized (stripe) {
            Deque<Sleeper> queue = stripe.queues.remove(owner);
            if (queue == null) {
                queue = new ArrayDeque<>(2);
            }
            try {
                return step.test(queue);
            } finally {
                if (!queue.isEmpty()) {
                    stripe.queues.put(owner, queue);
                }
            }
        }
    }

    /** Wakes and removes everyone in a queue. Returns true, so that it can end a step. */
    static boolean wakeAll(Deque<Sleeper> queue) {
        for (Sleeper sleeper = queue.poll(); sleeper != null; sleeper = queue.poll()) {
            sleeper.wake();
        }
        return true;
    }
}
