// Repeat offenders should be counted, but the map is only made in strict mode and the write panics.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class StrikeCounters {
    static long review(GoSlice<String> events, boolean strict) {
        GoMap<String, Long> strikes = nilMap(STRING, INT);
        if (strict) {
            strikes = makeMap(STRING, INT);
        }
        for (String user : events) {
            if (user.equals("system")) {
                continue;
            }
            strikes.add(user, 1); // want: NilMapWrite
        }
        return len(strikes);
    }

    public static void main(String[] args) {
        try {
            println(review(strings("kim", "system", "kim"), true));
            println(review(strings("system", "lee"), false));
        } catch (GoPanic p) {
            println("panic:", p.value());
        }
    }
}
