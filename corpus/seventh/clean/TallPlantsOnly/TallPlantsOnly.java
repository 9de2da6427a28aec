// The filter starts from a view with no capacity, so its first append leaves the caller's array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TallPlantsOnly {
    static LongSlice atLeast(LongSlice heights, long limit) {
        LongSlice out = heights.slice(0, 0, 0);
        for (long h : heights) {
            if (h >= limit) {
                out = out.append(h);
            }
        }
        return out;
    }

    public static void main(String[] args) {
        LongSlice bed = ints(12, 80, 35, 140);
        println(atLeast(bed, 30), atLeast(bed, 100), bed);
    }
}
