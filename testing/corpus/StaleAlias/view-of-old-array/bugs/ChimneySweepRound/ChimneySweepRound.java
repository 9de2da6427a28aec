// The morning calls should be put in street order, but they are sorted in the array that the insert has left.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ChimneySweepRound {
    static LongSlice plan(LongSlice houses, long lateCall) {
        LongSlice morning = houses.to(3);
        if (lateCall != 0) {
            houses = Slices.insert(houses, 3, lateCall); // want: StaleAlias
        }
        Slices.sort(morning); // want: StaleAlias
        return houses;
    }

    public static void main(String[] args) {
        println(plan(ints(31, 8, 17, 52), 44));
    }
}
