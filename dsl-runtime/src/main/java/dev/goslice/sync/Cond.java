package dev.goslice.sync;

import dev.goslice.GoName;
import dev.goslice.sync.WaitQueues.Sleeper;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Go's {@code sync.Cond}. Unlike Java's conditions, it never wakes a waiter that was not signalled. */
@GoName("sync.Cond")
public final class Cond {
    /** The lock that waiters hold. */
    public Sync.@Nullable Locker l;

    // These give the struct Go's size, on which the capacities of slices of structs depend.
    private long padding1;
    private long padding2;
    private long padding3;
    private long padding4;
    private long padding5;

    /** One that has no lock yet. */
    public Cond() {}

    /** Go's {@code Wait}: unlocks {@link #l}, sleeps until a signal, and locks it again. */
    public void goWait() {
        Sync.Locker lock = Objects.requireNonNull(l);
        Sleeper sleeper = new Sleeper();
        WaitQueues.with(this, queue -> queue.add(sleeper));
        lock.unlock();
        sleeper.await();
        lock.lock();
    }

    /** The same as {@link #goWait}. */
    public void await() {
        goWait();
    }

    /** Wakes the goroutine that has waited longest, if there is one. */
    public void signal() {
        WaitQueues.with(this, queue -> {
            Sleeper oldest = queue.poll();
            if (oldest != null) {
                oldest.wake();
            }
            return true;
        });
    }

    /** Wakes every waiting goroutine. */
    public void broadcast() {
        WaitQueues.with(this, WaitQueues::wakeAll);
    }
}
