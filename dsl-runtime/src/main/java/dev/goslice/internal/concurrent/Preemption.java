package dev.goslice.internal.concurrent;

import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Go interrupts a goroutine that runs for long, but a virtual thread keeps its carrier until it blocks, so a few busy
 * ones could keep all others waiting for ever. While that is happening, this adds carriers, between which the operating
 * system then divides the time.
 */
final class Preemption implements Executor {
    private static final long PERIOD_NANOS = 20_000_000;
    private static final int MOST_CARRIERS = 1024;

    private final Executor virtualThreads;
    private final AtomicBoolean watching = new AtomicBoolean();

    /** Found when it is first needed, with the parallelism that it had then. */
    private @Nullable ForkJoinPool carriers;

    private int usual;

    Preemption(Executor virtualThreads) {
        this.virtualThreads = virtualThreads;
    }

    @Override
    public void execute(Runnable goroutine) {
        virtualThreads.execute(goroutine);
        if (!watching.get() && watching.compareAndSet(false, true)) {
            new Threads.Own(this::watch).start();
        }
    }

    /** Runs while there are goroutines, so that an idle library holds no thread. */
    private void watch() {
        do {
            while (Goroutines.count() > 1) {
                adjust(newThreadHasToWait());
            }
            if (carriers != null) {
                setParallelism(carriers, usual);
            }
            watching.set(false);
        } while (Goroutines.count() > 1 && watching.compareAndSet(false, true));
    }

    private boolean newThreadHasToWait() {
        AtomicBoolean ran = new AtomicBoolean();
        virtualThreads.execute(() -> ran.set(true));
        Clock.sleep(PERIOD_NANOS);
        return !ran.get();
    }

    private void adjust(boolean starved) {
        if (starved && carriers == null) {
            findCarriers();
        }
        if (carriers != null) {
            int now = carriers.getParallelism();
            int wanted = starved ? now + 1 : Math.min(now, carriers.getActiveThreadCount() + 1);
            setParallelism(carriers, Math.max(usual, Math.min(wanted, MOST_CARRIERS)));
            if (starved) {
                // The pool adds a carrier only when work enters an empty queue, and each thread has its own queue.
                new Threads.Own(() -> virtualThreads.execute(() -> {})).start();
            }
        }
    }

    private void findCarriers() {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread instanceof ForkJoinWorkerThread worker && Threads.isCarrier(thread)) {
                carriers = worker.getPool();
                usual = carriers.getParallelism();
            }
        }
    }

    /** Java 17 lacks the method. */
    private static void setParallelism(ForkJoinPool pool, int parallelism) {
        try {
            ForkJoinPool.class.getMethod("setParallelism", int.class).invoke(pool, parallelism);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("a JDK with virtual threads should have this", e);
        }
    }
}
