// Each stored snapshot is a prefix of a list that only grows, so later appends never touch it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ScoreAtEachInterval {
    public static void main(String[] args) {
        GoSlice<String> goals = make(STRING, 0, 8);
        GoSlice<GoSlice<String>> snapshots = nil(sliceType(STRING));
        for (String event : strings("home", "break", "away", "home", "break", "away")) {
            if (event.equals("break")) {
                snapshots = append(snapshots, goals);
            } else {
                goals = append(goals, event);
            }
        }
        println(snapshots, goals);
    }
}
