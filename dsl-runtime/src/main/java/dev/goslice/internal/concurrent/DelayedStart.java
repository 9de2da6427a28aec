package dev.goslice.internal.concurrent;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A goroutine that starts later. Until then it takes no thread, but counts as able to run. */
public final class DelayedStart implements Schedule {
    private static final ScheduledThreadPoolExecutor TIMERS = new ScheduledThreadPoolExecutor(1, Threads.Own::new);

    static {
        TIMERS.setRemoveOnCancelPolicy(true);
        TIMERS.setKeepAliveTime(1, TimeUnit.SECONDS);
        TIMERS.allowCoreThreadTimeOut(true);
    }

    private final Runnable body;
    private @Nullable Future<?> pending;

    /** Tells the present setting from an earlier one that was cancelled too late to stop its task. */
    private long setting;

    public DelayedStart(Runnable body) {
        this.body = body;
    }

    @Override
    public synchronized boolean set(long delay) {
        boolean wasSet = cancel();
        long thisSetting = setting;
        Census.wake();
        pending = TIMERS.schedule(() -> fire(thisSetting), delay, TimeUnit.NANOSECONDS);
        return wasSet;
    }

    @Override
    public synchronized boolean cancel() {
        if (pending == null) {
            return false;
        }
        pending.cancel(false);
        pending = null;
        setting++;
        Census.sleep();
        return true;
    }

    private synchronized void fire(long firedSetting) {
        if (firedSetting == setting) {
            Goroutines.start(body);
            cancel();
        }
    }
}
