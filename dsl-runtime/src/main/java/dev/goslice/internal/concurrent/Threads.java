package dev.goslice.internal.concurrent;

import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The threads that goroutines run on: virtual ones where the JDK has them, and otherwise a pool that has no limit. */
final class Threads {
    private static final int FIRST_JDK_WITH_VIRTUAL_THREADS = 21;

    /** Only reserved, so that deep recursion works as it does in Go. */
    private static final long STACK_BYTES = 256L << 20;

    private Threads() {}

    /** A platform thread of the library's. Like a goroutine, it does not keep the program alive. */
    static final class Own extends Thread {
        Own(Runnable work) {
            super(null, work, "goroutine", STACK_BYTES, false);
            setDaemon(true);
        }
    }

    /** A holder class, so that the executor is made only when the first goroutine starts. */
    private static final class Starter {
        static final Executor EXECUTOR = Runtime.version().feature() >= FIRST_JDK_WITH_VIRTUAL_THREADS
                ? new Preemption(virtual())
                : new ThreadPoolExecutor(0, Integer.MAX_VALUE, 1, TimeUnit.SECONDS, new SynchronousQueue<>(), Own::new);
    }

    static void start(Runnable work) {
        Starter.EXECUTOR.execute(work);
    }

    /** {@code Thread.isVirtual}, which Java 17 lacks. */
    static boolean isVirtual(Thread thread) {
        return thread.getClass().getName().equals("java.lang.VirtualThread");
    }

    /** Whether it is one of the platform threads on which the JDK runs virtual ones. */
    static boolean isCarrier(Thread thread) {
        return thread.getClass().getName().equals("jdk.internal.misc.CarrierThread");
    }

    private static Executor virtual() {
        try {
            Class<?> builderType = Class.forName("java.lang.Thread$Builder");
            Object builder = Thread.class.getMethod("ofVirtual").invoke(null);
            builderType
                    .getMethod("inheritInheritableThreadLocals", boolean.class)
                    .invoke(builder, false);
            builderType.getMethod("name", String.class).invoke(builder, "goroutine");
            ThreadFactory factory =
                    (ThreadFactory) builderType.getMethod("factory").invoke(builder);
            return work -> factory.newThread(work).start();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this JDK should have virtual threads", e);
        }
    }
}
