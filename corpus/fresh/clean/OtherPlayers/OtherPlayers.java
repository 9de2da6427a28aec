// The helper deletes in place, but the caller hands it a clone.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OtherPlayers {
    static GoSlice<String> removeAt(GoSlice<String> names, int i) {
        return appendAll(names.to(i), names.from(i + 1));
    }

    public static void main(String[] args) {
        GoSlice<String> players = strings("ann", "bob", "cy");
        for (int i = 0; i < len(players); i++) {
            GoSlice<String> rivals = removeAt(Slices.clone(players), i);
            println(players.get(i), rivals);
        }
    }
}
