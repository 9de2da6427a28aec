// The buckets are carved from one array, but each is capped at its share, so one that overflows moves out.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CarvedDiceBuckets {
    public static void main(String[] args) {
        LongSlice slab = make(INT, 6);
        GoSlice<LongSlice> buckets = make(sliceType(INT), 3);
        for (int i = 0; i < len(buckets); i++) {
            buckets.set(i, slab.slice(2 * i, 2 * i, 2 * i + 2));
        }
        for (long roll : ints(4, 3, 6, 5, 3, 1)) {
            long b = roll % 3;
            buckets.set(b, buckets.get(b).append(roll));
        }
        println(buckets);
    }
}
