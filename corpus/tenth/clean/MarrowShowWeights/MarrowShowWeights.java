// The halves are merged into a scratch slice and copied back before any other call reuses it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MarrowShowWeights {
    static void rank(LongSlice weights, LongSlice scratch) {
        if (len(weights) < 2) {
            return;
        }
        LongSlice left = weights.to(len(weights) / 2), right = weights.from(len(weights) / 2);
        rank(left, scratch);
        rank(right, scratch);
        LongSlice merged = scratch.to(0);
        while (len(left) > 0 && len(right) > 0) {
            if (left.at(0) <= right.at(0)) {
                merged = append(merged, left.at(0));
                left = left.from(1);
            } else {
                merged = append(merged, right.at(0));
                right = right.from(1);
            }
        }
        copy(weights, appendAll(merged, left));
    }

    public static void main(String[] args) {
        LongSlice weights = ints(19, 7, 31, 12, 25, 4, 16);
        rank(weights, make(INT, len(weights)));
        println(weights);
    }
}
