// Dispatch ranges over a snapshot, so deleting from the live list in place is safe.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class AuroraWatchAlerts {
    static class Watch {
        LongSlice minimums;

        Watch(LongSlice minimums) {
            this.minimums = minimums;
        }

        LongSlice subscribers() {
            return appendAll(minimums.slice(0, 0, 0), minimums);
        }

        void cancel(long minimum) {
            minimums = Slices.deleteFunc(minimums, m -> m == minimum);
        }

        void announce(long level) {
            for (long minimum : subscribers()) {
                if (level >= minimum) {
                    println("alert for", minimum);
                    cancel(minimum);
                }
            }
        }
    }

    public static void main(String[] args) {
        Watch w = new Watch(ints(3, 4, 8, 5));
        w.announce(6);
        println(w.minimums);
    }
}
