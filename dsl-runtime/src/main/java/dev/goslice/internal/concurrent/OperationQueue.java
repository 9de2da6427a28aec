package dev.goslice.internal.concurrent;

import org.jspecify.annotations.Nullable;

/** The operations that wait on one side of a channel, oldest first. A select leaves it in constant time. */
final class OperationQueue {
    private @Nullable Operation first;
    private @Nullable Operation last;

    void add(Operation operation, Waiter waiter) {
        operation.waiter = waiter;
        operation.previous = last;
        if (last == null) {
            first = operation;
        } else {
            last.next = operation;
        }
        last = operation;
    }

    /** Claims the oldest operation whose select has not been decided elsewhere. It stays in the queue. */
    @Nullable
    Operation claim() {
        for (Operation oldest = first; oldest != null; oldest = first) {
            if (oldest.waiter != null && oldest.waiter.claim()) {
                return oldest;
            }
            remove(oldest);
        }
        return null;
    }

    /** Takes an operation out, if it is still in, and returns who waited for it. */
    @Nullable
    Waiter remove(Operation operation) {
        Waiter waiter = operation.waiter;
        if (waiter != null) {
            if (operation.previous == null) {
                first = operation.next;
            } else {
                operation.previous.next = operation.next;
            }
            if (operation.next == null) {
                last = operation.previous;
            } else {
                operation.next.previous = operation.previous;
            }
            operation.waiter = null;
            operation.previous = null;
            operation.next = null;
        }
        return waiter;
    }
}
