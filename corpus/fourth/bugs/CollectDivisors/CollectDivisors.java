// The caller should receive every divisor, but the recursion only extends its own copies of the header.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CollectDivisors {
    static void collect(long n, long d, LongSlice found) {
        if (d > n) {
            return;
        }
        if (n % d == 0) {
            found = append(found, d); // want: DiscardedAppend
        }
        collect(n, d + 1, found);
    }

    public static void main(String[] args) {
        LongSlice found = nil(INT);
        collect(12, 1, found); // want: DiscardedAppend
        println(found);
    }
}
