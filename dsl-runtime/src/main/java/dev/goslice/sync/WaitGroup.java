package dev.goslice.sync;

import dev.goslice.Go;
import dev.goslice.GoName;
import dev.goslice.Goexit;
import dev.goslice.sync.WaitQueues.Sleeper;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;

/** Go's {@code sync.WaitGroup}: a count of unfinished tasks that can be waited for. */
@GoName("sync.WaitGroup")
public final class WaitGroup {
    private static final AtomicLongFieldUpdater<WaitGroup> TASKS =
            AtomicLongFieldUpdater.newUpdater(WaitGroup.class, "tasks");

    private volatile long tasks;

    /** Whether anyone may be in the queue. */
    private volatile boolean awaited;

    /** A group with no tasks. */
    public WaitGroup() {}

    /** Adds to the count. Panics if that makes it negative. */
    public void add(long delta) {
        long left = TASKS.addAndGet(this, delta);
        if (left < 0) {
            throw Go.panic(Go.string("sync: negative WaitGroup counter"));
        }
        if (left == 0 && awaited) {
            WaitQueues.with(this, queue -> {
                // A late call must not wake those who wait for the group's next use.
                if (tasks != 0) {
                    return false;
                }
                awaited = false;
                return WaitQueues.wakeAll(queue);
            });
        }
    }

    /** Takes one from the count. */
    public void done() {
        add(-1);
    }

    /** Runs {@code f} in a goroutine, as one task. If it panics, the program ends before any waiter goes on. */
    public void go(Runnable f) {
        add(1);
        Go.go(() -> {
            try {
                f.run();
            } catch (Goexit exit) {
                done();
                throw exit;
            }
            done();
        });
    }

    /** Go's {@code Wait}: waits until the count is zero. */
    public void goWait() {
        if (tasks == 0) {
            return;
        }
        Sleeper sleeper = new Sleeper();
        boolean queued = WaitQueues.with(this, queue -> {
            awaited = true;
            return tasks != 0 && queue.add(sleeper);
        });
        if (queued) {
            sleeper.await();
        }
    }

    /** The same as {@link #goWait}. */
    public void await() {
        goWait();
    }
}
