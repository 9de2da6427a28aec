package dev.goslice.internal.concurrent;

import dev.goslice.Builtin;
import dev.goslice.Goexit;
import java.util.concurrent.atomic.LongAdder;

/** The life of a goroutine. */
public final class Goroutines {
    /** The main goroutine is always taken to be there, until it calls {@code Goexit}. */
    private static final LongAdder ALIVE = new LongAdder();

    static {
        ALIVE.increment();
    }

    private Goroutines() {}

    /** Runs the body on another thread. If it throws, the program ends. */
    public static void start(Runnable body) {
        ALIVE.increment();
        Census.wake();
        try {
            Threads.start(() -> run(body));
        } catch (OutOfMemoryError noThread) {
            end();
            throw noThread;
        }
    }

    /**
     * Runs a program's main goroutine on this thread, and reports a deadlock from now on. If it calls {@code Goexit},
     * this never returns.
     *
     * @param launcher the thread that waits for this one and does nothing else
     */
    public static void runMain(Runnable main, Thread launcher) {
        Census.watch(launcher);
        try {
            main.run();
        } catch (Goexit exit) {
            Census.exitMain();
            ALIVE.decrement();
            new Waiter().await();
        }
    }

    /** How many goroutines have not ended. */
    public static int count() {
        return ALIVE.intValue();
    }

    private static void run(Runnable body) {
        Census.enter();
        try {
            body.run();
        } catch (Throwable thrown) {
            if (!(thrown instanceof Goexit)) {
                Builtin.crash(thrown);
            }
        }
        end();
    }

    private static void end() {
        ALIVE.decrement();
        Census.sleep();
    }
}
