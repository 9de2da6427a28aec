// The queue of indices is trimmed at both ends and appended to, and only values are taken out of it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class GreenhouseWarmestHour {
    static LongSlice warmest(LongSlice temps, int span) {
        LongSlice peaks = make(INT, 0, len(temps));
        LongSlice queue = make(INT, 0, span);
        for (var each : temps.range()) {
            long i = each.index(), t = each.value();
            while (len(queue) > 0 && temps.at(queue.at(len(queue) - 1)) <= t) {
                queue = queue.to(len(queue) - 1);
            }
            queue = append(queue, i);
            if (queue.at(0) <= i - span) {
                queue = queue.from(1);
            }
            if (i >= span - 1) {
                peaks = append(peaks, temps.at(queue.at(0)));
            }
        }
        return peaks;
    }

    public static void main(String[] args) {
        println(warmest(ints(18, 24, 21, 19, 17, 22, 26), 3));
    }
}
