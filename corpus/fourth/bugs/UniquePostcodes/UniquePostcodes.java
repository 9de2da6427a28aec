// Repeated postcodes should be dropped, but the shortened slice is ignored and zeros trail the list.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class UniquePostcodes {
    public static void main(String[] args) {
        LongSlice codes = ints(410, 205, 410, 330, 205);
        Slices.sort(codes);
        Slices.compact(codes); // want: DiscardedAppend
        println(len(codes), codes);
    }
}
