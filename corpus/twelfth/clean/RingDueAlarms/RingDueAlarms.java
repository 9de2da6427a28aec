// The field is filtered in place, and only its dead tail is touched before the result replaces it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RingDueAlarms {
    static class Clock {
        private LongSlice alarms = ints(9, 3, 12, 5);

        void tick(long now) {
            LongSlice waiting = alarms.to(0);
            for (long at : alarms) {
                if (at <= now) {
                    println("ring", at);
                } else {
                    waiting = append(waiting, at);
                }
            }
            clear(alarms.from(len(waiting)));
            alarms = waiting;
        }
    }

    public static void main(String[] args) {
        Clock c = new Clock();
        c.tick(5);
        c.tick(10);
        println(c.alarms);
    }
}
