// Every move should be collected, but each recursive call extends only its own copy of the slice header.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TowerMoveList {
    static void solve(int discs, String from, String to, String via, GoSlice<String> moves) {
        if (discs == 0) {
            return;
        }
        solve(discs - 1, from, via, to, moves);
        moves = append(moves, from + to); // want: DiscardedAppend
        solve(discs - 1, via, to, from, moves);
    }

    public static void main(String[] args) {
        GoSlice<String> moves = nil(STRING);
        solve(2, "a", "c", "b", moves);
        println(len(moves), moves);
    }
}
