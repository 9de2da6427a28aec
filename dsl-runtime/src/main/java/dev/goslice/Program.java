package dev.goslice;

import dev.goslice.internal.GoProcess;
import dev.goslice.internal.concurrent.Goroutines;

/** A program's main goroutine. */
final class Program implements Runnable {
    /** Go's limit on amd64. The system gives a thread only the pages that it touches. */
    private static final long STACK_BYTES = 1_000_000_000;

    private final Runnable main;
    private final Thread launcher = Thread.currentThread();

    private Program(Runnable main) {
        this.main = main;
    }

    static void run(String[] args, Runnable main) {
        GoProcess.setArguments(args);
        Thread goroutine = new Thread(null, new Program(main), "goroutine 1", STACK_BYTES);
        goroutine.start();
        try {
            goroutine.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void run() {
        try {
            Goroutines.runMain(main, launcher);
        } catch (Throwable thrown) {
            Crash.exit(thrown);
        }
        GoProcess.exit(0);
    }
}
