// The zeros from make are counts of nothing, and more are appended whenever a value lies beyond the end.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class GrowingHistogram {
    static LongSlice histogram(LongSlice values) {
        LongSlice counts = make(INT, 2);
        for (long v : values) {
            if (v >= len(counts)) {
                counts = appendAll(counts, make(INT, v + 1 - len(counts)));
            }
            counts.set(v, counts.at(v) + 1);
        }
        return counts;
    }

    public static void main(String[] args) {
        println(histogram(ints(4, 1, 4, 0, 6)));
    }
}
