// A pawn on the landing square should be sent home, but the helper is given the loop's copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LudoPawnCapture {
    static class Pawn {
        long square;
    }

    static void sendHome(Pawn p) {
        p.square = 0; // want: RangeCopyWrite
    }

    static long land(StructSlice<Pawn> rivals, long from, long roll) {
        long to = (from + roll) % 52;
        for (Pawn p : rivals) {
            if (p.square == to) {
                sendHome(p); // want: RangeCopyWrite
            }
        }
        return to;
    }

    public static void main(String[] args) {
        StructSlice<Pawn> rivals = make(struct(Pawn.class), 2);
        rivals.ref(1).square = 3;
        long to = land(rivals, 50, 5);
        println(to, rivals.get(1).square);
    }
}
