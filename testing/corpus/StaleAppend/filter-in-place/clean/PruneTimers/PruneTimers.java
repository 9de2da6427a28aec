// The field is filtered in place, never ahead of the reader, and then replaced by the result.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PruneTimers {
    private LongSlice timers = ints(3, 5, 40, 7, 50);

    void prune(long now) {
        LongSlice live = timers.to(0);
        for (long due : timers) {
            if (due >= now) {
                live = append(live, due);
            }
        }
        timers = live;
    }

    public static void main(String[] args) {
        var wheel = new PruneTimers();
        wheel.prune(10);
        println(wheel.timers);
        wheel.prune(45);
        println(wheel.timers);
    }
}
