// All three tiles can be chained, but trying the first tile shifts it out of the hand that the loop goes on to use.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DominoHandSearch {
    static LongSlice played(LongSlice hand, int i) {
        return appendAll(hand.to(i), hand.from(i + 1)); // want: StaleAppend
    }

    static long longest(LongSlice hand, long open) {
        long best = 0;
        for (int i = 0; i < len(hand); i++) {
            long tile = hand.at(i);
            if (tile / 10 == open) {
                best = Math.max(best, 1 + longest(played(hand, i), tile % 10)); // want: StaleAppend
            }
        }
        return best;
    }

    public static void main(String[] args) {
        println(longest(ints(16, 12, 21), 1));
    }
}
