// Each trial is assembled in a scratch slice that is summed before the next one reuses it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class JackknifeTotals {
    static LongSlice without(LongSlice scratch, LongSlice values, long i) {
        return appendAll(appendAll(scratch.to(0), values.to(i)), values.from(i + 1));
    }

    public static void main(String[] args) {
        LongSlice values = ints(6, 7, 9, 2);
        LongSlice rest = nil(INT);
        for (int i = 0; i < len(values); i++) {
            rest = without(rest, values, i);
            long total = 0;
            for (long v : rest) {
                total += v;
            }
            println(rest, total);
        }
    }
}
