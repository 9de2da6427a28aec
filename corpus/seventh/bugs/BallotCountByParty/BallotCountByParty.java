// The first party should have three votes, but the index points into arrays that the tallies have outgrown.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BallotCountByParty {
    static class Tally {
        long votes;
    }

    static GoSlice<Tally> count(GoSlice<String> ballots) {
        GoSlice<Tally> tallies = nil(struct(Tally.class));
        GoMap<String, Tally> byParty = makeMap(STRING, pointerTo(Tally.class));
        for (String party : ballots) {
            if (!byParty.has(party)) {
                tallies = append(tallies, new Tally()); // want: StaleAlias
                byParty.set(party, tallies.ref(len(tallies) - 1));
            }
            byParty.get(party).votes++; // want: StaleAlias
        }
        return tallies;
    }

    public static void main(String[] args) {
        for (Tally t : count(strings("a", "b", "c", "d", "e", "a", "a"))) {
            println(t.votes);
        }
    }
}
