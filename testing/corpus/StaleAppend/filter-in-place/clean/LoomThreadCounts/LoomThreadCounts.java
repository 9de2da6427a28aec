// Only runs of two or more become a pair, so packing in place never writes past what has been read.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LoomThreadCounts {
    static LongSlice pack(LongSlice threads) {
        LongSlice out = threads.to(0);
        int i = 0;
        while (i < len(threads)) {
            long colour = threads.at(i);
            int j = i + 1;
            while (j < len(threads) && threads.at(j) == colour) {
                j++;
            }
            if (j - i >= 2) {
                out = append(out, i - j);
            }
            out = append(out, colour);
            i = j;
        }
        return out;
    }

    public static void main(String[] args) {
        LongSlice threads = ints(5, 5, 8, 2, 2, 2, 2, 6);
        threads = pack(threads);
        println(threads);
    }
}
