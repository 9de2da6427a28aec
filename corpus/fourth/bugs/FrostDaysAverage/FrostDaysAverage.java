// The week's average should cover every day, but picking out the frosty days has overwritten the first readings.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FrostDaysAverage {
    static LongSlice below(LongSlice readings, long limit) {
        var kept = readings.to(0);
        for (int i = 0; i < len(readings); i++) {
            if (readings.at(i) < limit) {
                kept = kept.append(readings.at(i)); // want: StaleAppend
            }
        }
        return kept;
    }

    public static void main(String[] args) {
        LongSlice week = ints(6, 4, -2, 3, -5);
        int frosty = len(below(week, 0)); // want: StaleAppend
        long total = 0;
        for (long t : week) {
            total += t;
        }
        println(frosty, total / len(week), week);
    }
}
