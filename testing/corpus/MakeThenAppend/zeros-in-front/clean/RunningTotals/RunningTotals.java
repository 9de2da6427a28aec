// The single zero from make is the total of no items, and each append builds on the entry before it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RunningTotals {
    static LongSlice totals(LongSlice amounts) {
        LongSlice sums = make(INT, 1, len(amounts) + 1);
        for (long a : amounts) {
            sums = append(sums, sums.at(len(sums) - 1) + a);
        }
        return sums;
    }

    public static void main(String[] args) {
        println(totals(ints(5, 3, 9)));
    }
}
