// The sizes should come out sorted, but merging into the left half overwrites sizes that are still waiting in it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SockDrawerMerge {
    static LongSlice merge(LongSlice dst, LongSlice left, LongSlice right) {
        while (len(left) > 0 && len(right) > 0) {
            if (left.at(0) <= right.at(0)) {
                dst = append(dst, left.at(0)); // want: StaleAppend
                left = left.from(1);
            } else {
                dst = append(dst, right.at(0)); // want: StaleAppend
                right = right.from(1);
            }
        }
        return appendAll(appendAll(dst, left), right);
    }

    static LongSlice sorted(LongSlice sizes) {
        if (len(sizes) < 2) {
            return sizes;
        }
        int half = len(sizes) / 2;
        return merge(sizes.to(0), sorted(sizes.to(half)), sorted(sizes.from(half))); // want: StaleAppend
    }

    public static void main(String[] args) {
        println(sorted(ints(41, 44, 38, 43)));
    }
}
