// The bins are carved from one array with their capacities limited, so an overfull bin moves out instead of spilling.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WineRackBins {
    static class Rack {
        final GoSlice<LongSlice> bins;

        Rack(int count, int depth) {
            LongSlice pool = make(INT, count * depth);
            bins = make(sliceType(INT), count);
            for (int i = 0; i < len(bins); i++) {
                bins.set(i, pool.slice(0, 0, depth));
                pool = pool.from(depth);
            }
        }

        void lay(long year) {
            long i = year % len(bins);
            bins.set(i, append(bins.get(i), year));
        }
    }

    public static void main(String[] args) {
        Rack r = new Rack(3, 2);
        for (long year : ints(1999, 2001, 2004, 2007, 2009)) {
            r.lay(year);
        }
        println(r.bins);
    }
}
