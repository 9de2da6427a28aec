// The parameter is extended with a sentinel that only this function needs, and the function goes on to read it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WidestGapToEnd {
    static long widestGap(LongSlice stations, long end) {
        stations = append(stations, end);
        long widest = 0, previous = 0;
        for (long km : stations) {
            widest = Math.max(widest, km - previous);
            previous = km;
        }
        return widest;
    }

    public static void main(String[] args) {
        LongSlice stations = append(ints(10, 35), 50);
        println(widestGap(stations, 60), widestGap(stations, 120), stations);
    }
}
