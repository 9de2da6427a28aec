// The map is nil unless the review is strict, and only a strict review writes to it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LazyPenaltyTable {
    static long review(GoSlice<String> events, boolean strict) {
        GoMap<String, Long> penalties = nilMap(STRING, INT);
        if (strict) {
            penalties = makeMap(STRING, INT);
        }
        long repeats = 0;
        for (String user : events) {
            if (penalties.at(user) > 0) {
                repeats++;
            }
            if (strict && !user.equals("system")) {
                penalties.add(user, 1);
            }
        }
        return repeats;
    }

    public static void main(String[] args) {
        GoSlice<String> events = strings("kim", "system", "kim");
        println(review(events, true), review(events, false));
    }
}
