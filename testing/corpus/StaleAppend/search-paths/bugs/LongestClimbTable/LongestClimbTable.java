// The best climb ending at each height should be kept, but the climb to 8 is overwritten by the climb to 5.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LongestClimbTable {
    static GoSlice<LongSlice> climbs(LongSlice heights) {
        GoSlice<LongSlice> best = make(sliceType(INT), len(heights));
        for (int i = 0; i < len(heights); i++) {
            LongSlice longest = nil(INT);
            for (int j = 0; j < i; j++) {
                if (heights.at(j) < heights.at(i) && len(best.get(j)) > len(longest)) {
                    longest = best.get(j);
                }
            }
            best.set(i, append(longest, heights.at(i))); // want: StaleAppend
        }
        return best;
    }

    public static void main(String[] args) {
        println(climbs(ints(1, 2, 3, 8, 5)));
    }
}
