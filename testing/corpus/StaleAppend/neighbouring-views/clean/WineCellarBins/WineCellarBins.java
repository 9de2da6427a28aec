// The bins are carved from one array with their own capacities, so an overfull bin moves instead of spilling.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WineCellarBins {
    public static void main(String[] args) {
        final int size = 2;
        LongSlice slab = make(INT, 3 * size);
        GoSlice<LongSlice> bins = make(sliceType(INT), 3);
        for (int i = 0; i < len(bins); i++) {
            bins.set(i, slab.slice(0, 0, size));
            slab = slab.from(size);
        }
        for (long year : ints(2001, 2005, 2004, 2007, 2009)) {
            bins.set(year % 3, append(bins.get(year % 3), year));
        }
        println(bins);
    }
}
