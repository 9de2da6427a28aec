// The whole sequence should be collected, but each call extends only its own parameter and the caller sees nothing.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HailstoneSteps {
    static void collect(long n, LongSlice steps) {
        steps = append(steps, n); // want: DiscardedAppend
        if (n == 1) {
            return;
        }
        if (n % 2 == 0) {
            collect(n / 2, steps);
        } else {
            collect(3 * n + 1, steps);
        }
    }

    public static void main(String[] args) {
        LongSlice steps = nil(INT);
        collect(6, steps); // want: DiscardedAppend
        println(steps);
    }
}
