// Both heats should be merged in full, but the rest of the second is appended to the first instead of to the result.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RegattaHeatTimes {
    static LongSlice combine(LongSlice first, LongSlice second) {
        LongSlice all = make(INT, 0, len(first) + len(second));
        int i = 0, j = 0;
        while (i < len(first) && j < len(second)) {
            if (first.at(i) <= second.at(j)) {
                all = append(all, first.at(i));
                i++;
            } else {
                all = append(all, second.at(j));
                j++;
            }
        }
        all = appendAll(all, first.from(i));
        first = appendAll(first, second.from(j)); // want: DiscardedAppend
        return all;
    }

    public static void main(String[] args) {
        println(combine(ints(61, 64), ints(62, 67, 70)));
    }
}
