// The crates should be stowed on two sides, but both lists start from one preallocated slice and overwrite each other.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PortAndStarboard {
    public static void main(String[] args) {
        LongSlice crates = ints(11, 20, 31, 40, 51);
        LongSlice empty = make(INT, 0, len(crates));
        LongSlice port = empty, starboard = empty;
        for (long crate : crates) {
            switch ((int) (crate % 2)) {
                case 0 -> port = append(port, crate); // want: StaleAppend
                default -> starboard = append(starboard, crate); // want: StaleAppend
            }
        }
        println(port, starboard);
    }
}
