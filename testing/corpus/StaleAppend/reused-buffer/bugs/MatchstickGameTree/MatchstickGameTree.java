// There are 7 ways to take four matches, but the deeper search refills the move list that its caller is still walking.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MatchstickGameTree {
    private LongSlice moves = make(INT, 0, 3);

    LongSlice successors(long pile) {
        moves = moves.to(0);
        for (long take = 1; take <= Math.min(3, pile); take++) {
            moves = append(moves, pile - take); // want: StaleAppend
        }
        return moves;
    }

    long count(long pile) {
        if (pile == 0) {
            return 1;
        }
        long total = 0;
        for (long left : successors(pile)) { // want: StaleAppend
            total += count(left); // want: StaleAppend
        }
        return total;
    }

    public static void main(String[] args) {
        println(new MatchstickGameTree().count(4));
    }
}
