// Counting the distinct floors should leave the stops alone, but compacting them rewrites the caller's slice.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CountDistinctFloors {
    static int distinct(LongSlice sorted) {
        return len(Slices.compact(sorted)); // want: StaleAppend
    }

    public static void main(String[] args) {
        LongSlice stops = ints(1, 1, 4, 4, 4, 9);
        int floors = distinct(stops); // want: StaleAppend
        println(floors, "floors, first stops", stops.to(3));
    }
}
