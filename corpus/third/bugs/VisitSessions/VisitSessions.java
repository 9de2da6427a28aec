// The clicks should be grouped into sessions, but each new session starts at the front of the one just stored.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class VisitSessions {
    static GoSlice<LongSlice> sessions(LongSlice clicks, long gap) {
        GoSlice<LongSlice> all = nil(sliceType(INT));
        LongSlice open = make(INT, 0, len(clicks));
        for (long at : clicks) {
            if (len(open) > 0 && at - open.at(len(open) - 1) > gap) {
                all = all.append(Slices.clip(open)); // want: StaleAppend
                open = open.to(0); // want: StaleAppend
            }
            open = open.append(at); // want: StaleAppend
        }
        return all.append(open);
    }

    public static void main(String[] args) {
        println(sessions(ints(1, 2, 4, 30, 31, 70), 10));
    }
}
