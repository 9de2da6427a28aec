// Candidates share one spare slot, but the search returns as soon as it keeps one.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FirstFittingParcel {
    static long weight(LongSlice items) {
        long sum = 0;
        for (long w : items) {
            sum += w;
        }
        return sum;
    }

    static LongSlice topUp(LongSlice parcel, LongSlice extras, long limit) {
        for (long extra : extras) {
            LongSlice candidate = append(parcel, extra);
            if (weight(candidate) <= limit) {
                return candidate;
            }
        }
        return parcel;
    }

    public static void main(String[] args) {
        println(topUp(append(make(INT, 0, 4), 5, 6), ints(9, 3, 1), 15));
    }
}
