// The recursion appends through a pointer to the caller's slice, so every leaf is seen.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SplitRangeLeaves {
    static void leaves(long low, long high, Ptr<LongSlice> out) {
        if (high - low <= 2) {
            out.set(append(out.get(), low));
            return;
        }
        long middle = (low + high) / 2;
        leaves(low, middle, out);
        leaves(middle, high, out);
    }

    public static void main(String[] args) {
        Ptr<LongSlice> starts = ptr(nil(INT));
        leaves(0, 9, starts);
        println(starts.get());
    }
}
