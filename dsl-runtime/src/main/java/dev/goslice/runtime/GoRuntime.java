package dev.goslice.runtime;

import dev.goslice.GoString;
import dev.goslice.Goexit;
import dev.goslice.internal.concurrent.Goroutines;
import java.lang.ref.Reference;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Go's {@code runtime} package, as far as it means something on a JVM. */
public final class GoRuntime {
    private static final AtomicLong PROCESSORS = new AtomicLong(numCPU());

    private GoRuntime() {}

    /** The results of {@link #caller}. */
    public record Caller(long pc, GoString file, long line, boolean ok) {}

    /** Lets other goroutines run. */
    public static void gosched() {
        Thread.yield();
    }

    /** Ends this goroutine, after its deferred calls. */
    public static void goexit() {
        throw new Goexit();
    }

    /** Asks the JVM to collect garbage. */
    public static void gc() {
        System.gc();
    }

    /** Keeps {@code x} reachable up to this call. */
    public static void keepAlive(@Nullable Object x) {
        Reference.reachabilityFence(x);
    }

    /** How many processors the JVM may use. */
    public static int numCPU() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** Returns the setting, and changes it if {@code n} is positive. The JVM's scheduling is not affected. */
    public static long gomaxprocs(long n) {
        return n > 0 ? PROCESSORS.getAndSet(n) : PROCESSORS.get();
    }

    /** How many goroutines have not ended, counting the main one. */
    public static int numGoroutine() {
        return Goroutines.count();
    }

    /** The Java file and line of the call {@code skip} frames up, where 0 is the call of this. The address is 0. */
    public static Caller caller(long skip) {
        return StackWalker.getInstance()
                .walk(frames -> frames.skip(Math.max(skip + 1, 0)).findFirst())
                .map(frame ->
                        new Caller(0, GoString.of(String.valueOf(frame.getFileName())), frame.getLineNumber(), true))
                .orElse(new Caller(0, GoString.EMPTY, 0, false));
    }
}
