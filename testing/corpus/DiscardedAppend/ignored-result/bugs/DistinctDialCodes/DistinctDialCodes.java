// Each code should be listed once, but the shorter slice that Compact returns is ignored.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DistinctDialCodes {
    static LongSlice distinct(LongSlice codes) {
        LongSlice sorted = Slices.clone(codes);
        Slices.sort(sorted);
        Slices.compact(sorted); // want: DiscardedAppend
        return sorted;
    }

    public static void main(String[] args) {
        println(len(distinct(ints(44, 33, 44, 49, 33))), "countries");
    }
}
