// Every made element is set by index before the first one is repeated at the end.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ClosedOutline {
    static LongSlice scaled(LongSlice radii, long factor) {
        LongSlice out = make(INT, len(radii));
        int i = 0;
        for (long r : radii) {
            out.set(i++, r * factor);
        }
        return append(out, out.at(0));
    }

    public static void main(String[] args) {
        println(scaled(ints(2, 3, 5), 10));
    }
}
