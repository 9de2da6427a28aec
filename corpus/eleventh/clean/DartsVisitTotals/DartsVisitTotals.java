// The buffer is made with a length, but is cut back to nothing before each visit is appended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DartsVisitTotals {
    private LongSlice darts = make(INT, 3);

    void reset() { darts = darts.to(0); }

    void visit(LongSlice scores) {
        reset();
        for (long t : scores) {
            if (t > 0) {
                darts = append(darts, t);
            }
        }
        println(darts);
    }

    public static void main(String[] args) {
        var s = new DartsVisitTotals();
        s.visit(ints(20, 0, 60));
        s.visit(ints(5, 1, 19));
    }
}
