// Short strips should be padded to the widest, but only the loop's copy of each header grows.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class QuiltStripPadding {
    static void square(GoSlice<LongSlice> strips, long filler) {
        int width = 0;
        for (LongSlice strip : strips) {
            width = Math.max(width, len(strip));
        }
        for (LongSlice strip : strips) {
            while (len(strip) < width) {
                strip = append(strip, filler); // want: DiscardedAppend
            }
        }
    }

    public static void main(String[] args) {
        GoSlice<LongSlice> strips = sliceOf(sliceType(INT), ints(1, 2, 3), ints(4), ints(5, 6));
        square(strips, 9);
        println(strips);
    }
}
