// Every subset is clipped as it is stored, so extending one always allocates.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WeightSubsets {
    static GoSlice<LongSlice> subsets(LongSlice weights) {
        GoSlice<LongSlice> all = sliceOf(sliceType(INT), nil(INT));
        for (long w : weights) {
            for (LongSlice subset : all) {
                all = append(all, Slices.clip(append(subset, w)));
            }
        }
        return all;
    }

    public static void main(String[] args) {
        for (LongSlice s : subsets(ints(1, 2, 4, 8, 16))) {
            if (len(s) >= 4) {
                println(s);
            }
        }
    }
}
