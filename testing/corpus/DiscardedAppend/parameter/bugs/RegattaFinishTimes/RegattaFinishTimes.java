// The merged list should hold every time from both heats, but the tail of the second heat is appended to the first heat instead.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RegattaFinishTimes {
    static LongSlice merge(LongSlice a, LongSlice b) {
        LongSlice all = make(INT, 0, len(a) + len(b));
        int i = 0, j = 0;
        while (i < len(a) && j < len(b)) {
            if (a.at(i) <= b.at(j)) {
                all = all.append(a.at(i++));
            } else {
                all = all.append(b.at(j++));
            }
        }
        all = all.appendAll(a.from(i));
        a = a.appendAll(b.from(j)); // want: DiscardedAppend
        return all;
    }

    public static void main(String[] args) {
        println(merge(ints(61, 64), ints(62, 67, 70)));
    }
}
