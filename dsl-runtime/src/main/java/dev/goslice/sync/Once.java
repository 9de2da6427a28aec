package dev.goslice.sync;

import dev.goslice.GoName;

/** Go's {@code sync.Once}: runs one function, one time. */
@GoName("sync.Once")
public final class Once {
    private volatile boolean done;
    private final Mutex running = new Mutex();

    /** One that has run nothing. */
    public Once() {}

    /** Go's {@code Do}: the first call runs {@code f}, and the others wait until that has returned or panicked. */
    public void goDo(Runnable f) {
        if (!done) {
            runFirst(f);
        }
    }

    private void runFirst(Runnable f) {
        running.lock();
        try {
            if (!done) {
                f.run();
            }
        } finally {
            done = true;
            running.unlock();
        }
    }
}
