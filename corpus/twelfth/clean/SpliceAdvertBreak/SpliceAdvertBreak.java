// The tail is copied behind the new entry by the inner append before the outer one overwrites it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SpliceAdvertBreak {
    static GoSlice<String> splice(GoSlice<String> schedule, int at, String entry) {
        return appendAll(schedule.to(at), appendAll(strings(entry), schedule.from(at)));
    }

    public static void main(String[] args) {
        GoSlice<String> schedule = append(make(STRING, 0, 8), "news", "quiz", "film");
        schedule = splice(schedule, 1, "advert");
        schedule = splice(schedule, 3, "weather");
        println(schedule);
    }
}
