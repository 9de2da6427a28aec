// Both lists live in one array, but each is capped to its own half.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SharedSlab {
    public static void main(String[] args) {
        LongSlice marks = ints(72, 31, 88, 45, 60);
        int n = len(marks);
        LongSlice slab = make(INT, 2 * n);
        LongSlice passed = slab.slice(0, 0, n);
        LongSlice failed = slab.slice(n, n, 2 * n);
        for (long m : marks) {
            if (m >= 50) {
                passed = append(passed, m);
            } else {
                failed = append(failed, m);
            }
        }
        println(passed, failed);
    }
}
