// The first candidate should have three votes, but the index points into an array that the tallies have left.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.HashMap;
import java.util.Map;

public class TallyIndex {
    static class Tally {
        long votes;
    }

    public static void main(String[] args) {
        GoSlice<Tally> tallies = nil(struct(Tally.class));
        Map<String, Tally> byName = new HashMap<>();
        for (String name : strings("ann", "bob", "ann", "ann")) {
            if (!byName.containsKey(name)) {
                tallies = append(tallies, new Tally()); // want: StaleAlias
                byName.put(name, tallies.ref(len(tallies) - 1)); // want: StaleAlias
            }
            byName.get(name).votes++; // want: StaleAlias
        }
        println(tallies.get(0).votes, tallies.get(1).votes);
    }
}
