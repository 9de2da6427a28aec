package dev.goslice.internal.concurrent;

import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The channel of a timer or ticker. No thread stands behind it: a receiver sleeps until it is due and makes the value
 * itself. So a forgotten alarm is simply collected, and one that is set again delivers no stale value.
 */
public final class Alarm extends Channel implements Schedule {
    private final LongFunction<Object> valueGivenDelay;
    private long due = Clock.NEVER;
    private long period;

    /** An alarm that is not set, whose values are made from how many nanoseconds late they are received. */
    public Alarm(LongFunction<Object> valueGivenDelay) {
        super(0);
        this.valueGivenDelay = valueGivenDelay;
    }

    @Override
    public boolean set(long delay) {
        return change(Clock.after(Clock.now(), delay), 0);
    }

    /** Makes it due after each period from now. Ticks that no one is there to take are dropped. */
    public void repeat(long period) {
        change(Clock.after(Clock.now(), period), period);
    }

    @Override
    public boolean cancel() {
        return change(Clock.NEVER, 0);
    }

    @Override
    public @Nullable Object receive() {
        Operation operation = new Operation(this, false, null);
        Selection.choose(List.of(operation), true);
        return operation.value;
    }

    @Override
    long deadline() {
        return due;
    }

    @Override
    Object tryReceive() {
        long now = Clock.now();
        if (now < due) {
            return NOT_READY;
        }
        long late = now - due;
        due = period == 0 ? Clock.NEVER : Clock.after(now, period - late % period);
        return valueGivenDelay.apply(late);
    }

    private boolean change(long newDue, long newPeriod) {
        lock();
        boolean wasSet = due != Clock.NEVER;
        due = newDue;
        period = newPeriod;
        rouseReceivers();
        unlock();
        return wasSet;
    }
}
