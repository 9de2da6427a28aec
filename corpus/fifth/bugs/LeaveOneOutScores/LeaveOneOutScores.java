// Each trial should drop one judge from the full panel, but dropping shifts the panel itself.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LeaveOneOutScores {
    static LongSlice without(LongSlice scores, long i) {
        return appendAll(scores.to(i), scores.from(i + 1)); // want: StaleAppend
    }

    public static void main(String[] args) {
        LongSlice scores = ints(6, 7, 9, 2);
        for (int i = 0; i < len(scores); i++) {
            long total = 0;
            LongSlice rest = without(scores, i); // want: StaleAppend
            for (long score : rest) {
                total += score;
            }
            println(i, total);
        }
    }
}
