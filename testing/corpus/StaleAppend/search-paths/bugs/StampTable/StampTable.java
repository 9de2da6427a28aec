// Each amount should list stamps that add up to it, but entries built on the same smaller amount share their last stamp.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class StampTable {
    static GoSlice<LongSlice> table(LongSlice stamps, int limit) {
        GoSlice<LongSlice> best = make(sliceType(INT), limit + 1);
        best.set(0, ints());
        for (int amount = 1; amount <= limit; amount++) {
            for (long s : stamps) {
                if (s <= amount && !best.get(amount - s).isNil()) {
                    best.set(amount, append(best.get(amount - s), s)); // want: StaleAppend
                    break;
                }
            }
        }
        return best;
    }

    public static void main(String[] args) {
        GoSlice<LongSlice> best = table(ints(5, 2), 11);
        println(8, best.get(8));
        println(11, best.get(11));
    }
}
