package dev.goslice.time;

import dev.goslice.Chan;
import dev.goslice.Go;
import dev.goslice.GoName;
import dev.goslice.Pointer;
import dev.goslice.internal.concurrent.Alarm;
import org.jspecify.annotations.Nullable;

/** Go's {@code time.Ticker}, made by {@link Time#newTicker}. One that is forgotten costs nothing, stopped or not. */
@GoName("time.Ticker")
public final class Ticker {
    /** Delivers the time of each tick. A slow receiver gets the first that it missed, and no others. */
    public Chan<Time> c = Go.nilChan(Timer.TIME);

    @Pointer
    private @Nullable Alarm alarm;

    /** The zero value, which never ticks. */
    public Ticker() {}

    static Ticker start(long d) {
        if (d <= 0) {
            throw Go.panic(Go.string("non-positive interval for NewTicker"));
        }
        Ticker ticker = new Ticker();
        ticker.alarm = Timer.newAlarm();
        ticker.c = new Chan<>(Timer.TIME, ticker.alarm);
        ticker.reset(d);
        return ticker;
    }

    /** Ends the ticks. The channel stays open. */
    public void stop() {
        if (alarm != null) {
            alarm.cancel();
        }
    }

    /** Makes it tick every {@code d} from now. Panics if that is not positive. */
    public void reset(long d) {
        if (d <= 0) {
            throw Go.panic(Go.string("non-positive interval for Ticker.Reset"));
        }
        if (alarm == null) {
            throw Go.panic(Go.string("time: Reset called on uninitialized Ticker"));
        }
        alarm.repeat(d);
    }
}
