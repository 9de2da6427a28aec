package dev.goslice.time;

import dev.goslice.Chan;
import dev.goslice.Go;
import dev.goslice.GoName;
import dev.goslice.GoType;
import dev.goslice.internal.concurrent.Alarm;
import dev.goslice.internal.concurrent.DelayedStart;
import dev.goslice.internal.concurrent.Schedule;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code time.Timer}, made by {@link Time#newTimer} or {@link Time#afterFunc}. As since Go 1.23, no value from
 * before a {@link #stop} or {@link #reset} is received after it.
 */
@GoName("time.Timer")
public final class Timer {
    static final GoType<Time> TIME = Go.struct(Time.class);

    /** Delivers the time at which the timer fired. It is nil for a timer that runs a function. */
    public Chan<Time> c = Go.nilChan(TIME);

    private @Nullable Schedule schedule;

    /** The zero value, which cannot be used. */
    public Timer() {}

    static Timer delivering(long d) {
        Timer timer = new Timer();
        Alarm alarm = newAlarm();
        timer.c = new Chan<>(TIME, alarm);
        timer.schedule = alarm;
        timer.reset(d);
        return timer;
    }

    static Timer running(long d, Runnable f) {
        Timer timer = new Timer();
        timer.schedule = new DelayedStart(f);
        timer.reset(d);
        return timer;
    }

    static Alarm newAlarm() {
        return new Alarm(late -> Time.now().add(-late));
    }

    /** Keeps the timer from firing. Returns false if its value has been received, its function started, or it was stopped. */
    public boolean stop() {
        return schedule("Stop").cancel();
    }

    /** Makes the timer fire {@code d} from now, and returns what {@link #stop} would have. */
    public boolean reset(long d) {
        return schedule("Reset").set(d);
    }

    private Schedule schedule(String method) {
        if (schedule == null) {
            throw Go.panic(Go.string("time: " + method + " called on uninitialized Timer"));
        }
        return schedule;
    }
}
