// Every level of the search puts its moves above its caller's on one stack, and removes only its own.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HopscotchMoveStack {
    private LongSlice moves = nil(INT);

    LongSlice generate(long square, long last) {
        int base = len(moves);
        for (long to = square + 1; to <= Math.min(square + 2, last); to++) {
            moves = append(moves, to);
        }
        return moves.from(base);
    }

    long ways(long square, long last) {
        if (square == last) {
            return 1;
        }
        LongSlice mine = generate(square, last);
        long total = 0;
        for (long to : mine) {
            total += ways(to, last);
        }
        moves = moves.to(len(moves) - len(mine));
        return total;
    }

    public static void main(String[] args) {
        println(new HopscotchMoveStack().ways(0, 7));
    }
}
