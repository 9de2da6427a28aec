// The pairs should expand to 7 7 7 1 1, but expanding in place overwrites a count that has not been read yet.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class KnittingChartRuns {
    static LongSlice repeat(LongSlice dst, long stitch, long count) {
        for (; count > 0; count--) {
            dst = append(dst, stitch); // want: StaleAppend
        }
        return dst;
    }

    static LongSlice expand(LongSlice pairs) {
        LongSlice out = pairs.to(0);
        int i = 0;
        while (i + 1 < len(pairs)) {
            out = repeat(out, pairs.at(i + 1), pairs.at(i)); // want: StaleAppend
            i += 2;
        }
        return out;
    }

    public static void main(String[] args) {
        println(expand(ints(3, 7, 2, 1)));
    }
}
