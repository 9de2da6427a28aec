package dev.goslice.internal.concurrent;

import dev.goslice.Builtin;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Counts the goroutines that can still run, and ends a program in which none can. Any other Java thread might wake one,
 * so no deadlock is reported outside {@code Go.run}, nor once the program is seen to have threads of its own.
 */
final class Census {
    /** The groups of the threads that the JVM runs for itself. */
    private static final Set<String> JVM_GROUPS = Set.of("system", "InnocuousThreadGroup", "CarrierThreads");

    /** Goroutines that are running, in a system call or waiting for a deadline, and timers that will start one. */
    private static final AtomicInteger AWAKE = new AtomicInteger();

    /**
     * Virtual threads cannot be listed, so one that a goroutine creates is noticed when it inherits this thread-local.
     */
    private static final InheritableThreadLocal<Boolean> HEIRLOOM = new InheritableThreadLocal<>() {
        @Override
        protected Boolean childValue(Boolean parentValue) {
            if (StackWalker.getInstance().walk(frames -> frames.anyMatch(Census::makesVirtualThread))) {
                program = null;
            }
            return parentValue;
        }
    };

    private static volatile @Nullable Program program;
    private static volatile boolean mainExited;

    private Census() {}

    /** The main goroutine's thread, and the one that only waits for it. */
    private record Program(Thread main, Thread launcher) {}

    /** Takes the current thread for the main goroutine of a program. */
    static void watch(Thread launcher) {
        wake();
        program = new Program(Thread.currentThread(), launcher);
        enter();
    }

    /** Called by each goroutine as it begins. */
    static void enter() {
        if (program != null) {
            HEIRLOOM.set(true);
        }
    }

    static void exitMain() {
        mainExited = true;
    }

    static void wake() {
        AWAKE.incrementAndGet();
    }

    static void sleep() {
        if (AWAKE.decrementAndGet() > 0) {
            return;
        }
        Program watched = program;
        if (watched == null) {
            return;
        }
        if (hasOtherThreads(watched)) {
            program = null;
        } else if (AWAKE.get() == 0 && program != null) {
            // Read again: a thread may have woken a goroutine and ended before it could be listed.
            Builtin.crash(new FatalError(
                    mainExited && Goroutines.count() == 0
                            ? "no goroutines (main called runtime.Goexit) - deadlock!"
                            : "all goroutines are asleep - deadlock!"));
        }
    }

    private static boolean hasOtherThreads(Program watched) {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            ThreadGroup group = thread.getThreadGroup();
            boolean known = thread instanceof Threads.Own
                    || thread == watched.main
                    || thread == watched.launcher
                    || group == null
                    || JVM_GROUPS.contains(group.getName());
            if (!known) {
                return true;
            }
        }
        return false;
    }

    private static boolean makesVirtualThread(StackWalker.StackFrame frame) {
        return frame.getClassName().equals("java.lang.VirtualThread")
                && frame.getMethodName().equals("<init>");
    }
}
