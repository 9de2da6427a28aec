// The loop's copy shares its slice and map with the element, so writes through them are kept.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SharedScoreCards {
    static class Player {
        LongSlice scores = nil(INT);
        GoMap<String, Long> badges = nilMap(STRING, INT);
    }

    static void award(GoSlice<Player> players) {
        for (Player p : players) {
            p.scores.set(0, p.scores.at(0) + 10);
            p.badges.set("bonus", 1);
        }
    }

    public static void main(String[] args) {
        GoSlice<Player> players = make(struct(Player.class), 2);
        for (Player p : players.refs()) {
            p.scores = ints(1, 2);
            p.badges = makeMap(STRING, INT);
        }
        award(players);
        println(players.get(1).scores, players.get(1).badges);
    }
}
