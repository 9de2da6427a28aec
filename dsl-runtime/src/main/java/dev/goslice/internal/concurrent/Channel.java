package dev.goslice.internal.concurrent;

import java.util.ArrayDeque;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** A channel of any objects. Senders and receivers are each served in the order in which they came. */
public sealed class Channel permits Alarm {
    /** Stands in place of a value when the channel is closed. */
    public static final Object CLOSED = new Object();

    /** The answer of a receive that would have to wait. */
    static final Object NOT_READY = new Object();

    private static final Object NULL = new Object();
    private static final AtomicLong MADE = new AtomicLong();
    private static final int SPINS = 64;

    /** A select locks its channels in this order, so that two cannot block each other. */
    final long lockOrder = MADE.incrementAndGet();

    private final ReentrantLock lock = new ReentrantLock();
    private final int capacity;

    /** Grows as it fills, so that a generous capacity costs nothing. */
    private final ArrayDeque<Object> buffer = new ArrayDeque<>(0);

    private final OperationQueue senders = new OperationQueue();
    private final OperationQueue receivers = new OperationQueue();
    private boolean closed;

    /** A waiting goroutine to wake once the lock is released. Woken sooner, it would block on that lock at once. */
    private @Nullable Waiter served;

    public Channel(int capacity) {
        this.capacity = capacity;
    }

    public final int capacity() {
        return capacity;
    }

    public final int length() {
        lock();
        int length = buffer.size();
        unlock();
        return length;
    }

    /** Waits until the value is taken or buffered. Returns false if the channel is closed first. */
    public final boolean send(@Nullable Object value) {
        lock();
        if (closed || trySend(value)) {
            boolean sent = !closed;
            unlock();
            return sent;
        }
        return unlockAndAwait(new Operation(this, true, value)) != CLOSED;
    }

    /** Waits for a value, or gives {@link #CLOSED} once none is left. */
    public @Nullable Object receive() {
        lock();
        Object value = tryReceive();
        if (value != NOT_READY) {
            unlock();
            return value;
        }
        return unlockAndAwait(new Operation(this, false, null));
    }

    /** Ends every wait. Returns false if it was closed already. */
    public final boolean close() {
        lock();
        boolean wasOpen = !closed;
        closed = true;
        for (Operation receiver = receivers.claim(); receiver != null; receiver = receivers.claim()) {
            serve(receiver, CLOSED);
        }
        for (Operation sender = senders.claim(); sender != null; sender = senders.claim()) {
            serve(sender, CLOSED);
        }
        unlock();
        return wasOpen;
    }

    final void lock() {
        // The lock is held for a few instructions only, which is far less than parking takes.
        for (int spins = 0; spins < SPINS; spins++) {
            if (lock.tryLock()) {
                return;
            }
            Thread.onSpinWait();
        }
        lock.lock();
    }

    // The methods below must be called with the lock held.

    final void unlock() {
        Waiter partner = served;
        served = null;
        lock.unlock();
        if (partner != null) {
            partner.wake();
        }
    }

    /** Carries out an operation if it need not wait. */
    final boolean attempt(Operation operation) {
        if (operation.sends && !closed) {
            return trySend(operation.value);
        }
        Object value = operation.sends ? CLOSED : tryReceive();
        if (value != NOT_READY) {
            operation.value = value;
        }
        return value != NOT_READY;
    }

    /** When a value will be there without anyone sending it. */
    long deadline() {
        return Clock.NEVER;
    }

    final OperationQueue queueOf(Operation operation) {
        return operation.sends ? senders : receivers;
    }

    /** Wakes every receiver with nothing, so that each looks at the channel again. */
    final void rouseReceivers() {
        for (Operation receiver = receivers.claim(); receiver != null; receiver = receivers.claim()) {
            release(receiver);
        }
    }

    @Nullable
    Object tryReceive() {
        Operation sender = senders.claim();
        if (sender != null) {
            // The buffer is full, or there is none: either way the oldest value leaves as this one enters.
            buffer.add(sender.value == null ? NULL : sender.value);
            serve(sender, null);
        }
        Object value = buffer.poll();
        if (value == null) {
            return closed ? CLOSED : NOT_READY;
        }
        return value == NULL ? null : value;
    }

    private boolean trySend(@Nullable Object value) {
        Operation receiver = receivers.claim();
        if (receiver != null) {
            serve(receiver, value);
            return true;
        }
        return buffer.size() < capacity && buffer.add(value == null ? NULL : value);
    }

    private void serve(Operation waiting, @Nullable Object value) {
        waiting.value = value;
        waiting.done = true;
        release(waiting);
    }

    private void release(Operation waiting) {
        if (served != null) {
            served.wake();
        }
        served = queueOf(waiting).remove(waiting);
    }

    private @Nullable Object unlockAndAwait(Operation operation) {
        Waiter waiter = new Waiter();
        queueOf(operation).add(operation, waiter);
        unlock();
        waiter.await();
        return operation.value;
    }
}
