// The result starts from a view with no capacity, so its first append leaves the timetable alone.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.function.LongPredicate;

public class TimetableQuery {
    record Timetable(LongSlice departures) {
        LongSlice where(LongPredicate keep) {
            LongSlice out = departures.slice(0, 0, 0);
            for (long d : departures) {
                if (keep.test(d)) {
                    out = append(out, d);
                }
            }
            return out;
        }
    }

    public static void main(String[] args) {
        var t = new Timetable(ints(6, 9, 14, 20));
        println(t.where(d -> d > 12));
        println(t.departures());
    }
}
