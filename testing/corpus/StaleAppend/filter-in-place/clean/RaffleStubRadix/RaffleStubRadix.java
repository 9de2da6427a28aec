// The stubs are all in the buckets when they are gathered back over the input, and each bucket is emptied after it is copied.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RaffleStubRadix {
    static void sortStubs(LongSlice stubs) {
        GoSlice<LongSlice> buckets = make(sliceType(INT), 10);
        for (int place = 1; place <= 100; place *= 10) {
            for (long s : stubs) {
                long digit = s / place % 10;
                buckets.set(digit, append(buckets.get(digit), s));
            }
            stubs = stubs.to(0);
            for (int digit = 0; digit < len(buckets); digit++) {
                LongSlice bucket = buckets.get(digit);
                stubs = appendAll(stubs, bucket);
                buckets.set(digit, bucket.to(0));
            }
        }
    }

    public static void main(String[] args) {
        LongSlice stubs = ints(170, 45, 802, 75, 90, 24, 2, 366);
        sortStubs(stubs);
        println(stubs);
    }
}
