// The parameter is extended for the helper's own use, and the caller never looks past its own length.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LongestStreak {
    static long longestRun(LongSlice days) {
        days = append(days, 0);
        long best = 0, run = 0;
        for (long d : days) {
            if (d == 0) {
                best = Math.max(best, run);
                run = 0;
            } else {
                run++;
            }
        }
        return best;
    }

    public static void main(String[] args) {
        LongSlice days = append(make(INT, 0, 8), 1, 0, 1, 1);
        println(longestRun(days), days);
    }
}
