package dev.goslice;

import static java.util.Objects.requireNonNull;

import dev.goslice.internal.concurrent.FatalError;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The deferred calls of one run of a function. After a panic that one of them {@linkplain Go#recover recovers}, the
 * function goes on below the {@code try} statement, and returns its named results there.
 *
 * <pre>{@code
 * Defer defer = new Defer();
 * try {
 *     defer.add(() -> println(recover()));
 *     work();
 * } catch (Throwable t) {
 *     defer.caught(t);
 * } finally {
 *     defer.run();
 * }
 * }</pre>
 */
public final class Defer {
    /** The function whose deferred call this thread is in. */
    private static final ThreadLocal<@Nullable Defer> RUNNING = new ThreadLocal<>();

    /** How many calls, in all threads, are running because of a panic. While none is, {@link #RUNNING} is not kept. */
    private static final AtomicInteger UNWINDING = new AtomicInteger();

    private record Call(Runnable action, @Nullable Call earlier) {}

    private @Nullable Call latest;

    /** The panic under way. It ends when a deferred call that has recovered it returns. */
    private @Nullable Throwable panic;

    /** What goes on once the calls have run, whatever they recover. */
    private @Nullable Throwable exit;

    /** Begins with no calls. */
    public Defer() {}

    /** {@code defer action()}. Go evaluates the call's arguments now, so save them in locals first. */
    public void add(Runnable action) {
        latest = new Call(action, latest);
    }

    /** Takes what the function's body threw, for {@link #run} to throw again unless it is recovered. */
    public void caught(Throwable thrown) {
        if (GoPanic.isBehind(thrown)) {
            panic = panic == null && !(exit instanceof Goexit) ? thrown : linked(thrown);
            return;
        }
        panic = null;
        if (exit == null || exit instanceof Goexit) {
            exit = thrown;
        }
        if (thrown instanceof VirtualMachineError || thrown instanceof FatalError) {
            // Go runs nothing more after a fatal error, such as running out of stack or memory.
            latest = null;
        }
    }

    /** A panic that remembers what it cuts short, for the callers' deferred calls and for the report of a crash. */
    private GoPanic linked(Throwable thrown) {
        GoPanic newest = requireNonNull(GoPanic.behind(thrown));
        GoPanic replaced = panic == null ? null : GoPanic.behind(panic);
        if (newest.interrupted == null) {
            newest.interrupted =
                    exit instanceof Goexit goexit ? goexit : replaced == null ? null : replaced.interrupted;
        }
        if (newest.earlier == null && newest != replaced) {
            newest.earlier = replaced;
        }
        newest.recovered = false;
        return newest;
    }

    /** Runs the calls, last first. A panic in one of them replaces the one under way. */
    public void run() {
        for (Call call = latest; call != null; call = latest) {
            latest = call.earlier;
            try {
                if (panic == null && UNWINDING.get() == 0) {
                    call.action.run();
                } else {
                    runWhereRecoverLooks(call.action);
                }
                if (panic instanceof GoPanic ended && ended.recovered) {
                    ended.recovered = false;
                    exit = exit != null ? exit : ended.interrupted;
                    panic = null;
                }
            } catch (Throwable thrown) {
                caught(thrown);
            }
        }
        Throwable pending = panic != null && (exit == null || exit instanceof Goexit) ? panic : exit;
        if (pending != null) {
            Defer.<RuntimeException>rethrow(pending);
        }
    }

    /** With no panic of its own, a function must still hide that of the deferred call that called it. */
    private void runWhereRecoverLooks(Runnable action) {
        Defer outer = RUNNING.get();
        int panics = panic == null ? 0 : 1;
        RUNNING.set(this);
        UNWINDING.addAndGet(panics);
        try {
            action.run();
        } finally {
            UNWINDING.addAndGet(-panics);
            RUNNING.set(outer);
        }
    }

    static @Nullable Object recover() {
        Defer running = UNWINDING.get() == 0 ? null : RUNNING.get();
        if (running == null || running.panic == null) {
            return null;
        }
        GoPanic panic = requireNonNull(GoPanic.behind(running.panic));
        running.panic = panic;
        boolean first = !panic.recovered;
        panic.recovered = true;
        return first ? panic.value() : null;
    }

    /** The body's own checked exceptions pass through as they came. */
    @SuppressWarnings("unchecked")
    private static <E extends Throwable> void rethrow(Throwable thrown) throws E {
        throw (E) thrown;
    }
}
