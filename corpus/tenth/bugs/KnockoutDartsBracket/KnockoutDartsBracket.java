// Each match should record how many players are below it, but building its halves moves the array before the count is written.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class KnockoutDartsBracket {
    static class Match {
        long players;
    }

    static class Bracket {
        StructSlice<Match> matches = nil(struct(Match.class));

        Match add() {
            matches = append(matches, new Match()); // want: StaleAlias
            return matches.ref(len(matches) - 1);
        }

        long build(int lo, int hi) {
            if (hi - lo == 1) {
                return 1;
            }
            Match m = add();
            int mid = (lo + hi) / 2;
            long below = build(lo, mid) + build(mid, hi); // want: StaleAlias
            m.players = below; // want: StaleAlias
            return below;
        }
    }

    public static void main(String[] args) {
        Bracket b = new Bracket();
        b.build(0, 8);
        println("players in the final's bracket", b.matches.get(0).players);
    }
}
