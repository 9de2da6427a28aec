// The upper half is copied behind the new value before the lower half is extended over it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ShelfHeights {
    public static void main(String[] args) {
        LongSlice heights = ints(15, 30, 60, 75);
        LongSlice lower = heights.to(2);
        LongSlice upper = heights.from(2);
        upper = ints(45).appendAll(upper);
        heights = appendAll(lower, upper);
        println(heights);
    }
}
