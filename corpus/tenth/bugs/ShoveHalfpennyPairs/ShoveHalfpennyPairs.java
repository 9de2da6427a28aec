// Each pair of shoves should give one total, but the totals come after as many zeros.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ShoveHalfpennyPairs {
    static LongSlice addTotal(LongSlice totals, LongSlice shoves) {
        long sum = 0;
        for (long t : shoves) {
            sum += t;
        }
        return append(totals, sum); // want: MakeThenAppend
    }

    static LongSlice byPairs(LongSlice shoves) {
        LongSlice totals = make(INT, (len(shoves) + 1) / 2); // want: MakeThenAppend
        for (int i = 0; i < len(shoves); i += 2) {
            totals = addTotal(totals, shoves.slice(i, Math.min(i + 2, len(shoves)))); // want: MakeThenAppend
        }
        return totals;
    }

    public static void main(String[] args) {
        println(byPairs(ints(3, 1, 4, 4, 2)));
    }
}
