// The marks should be split into two lists, but both lists are built in the same array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PassAndFail {
    public static void main(String[] args) {
        LongSlice marks = ints(72, 31, 88, 45, 60);
        LongSlice empty = make(INT, 0, len(marks));
        LongSlice passed = empty, failed = empty;
        for (long m : marks) {
            if (m >= 50) {
                passed = append(passed, m); // want: StaleAppend
            } else {
                failed = append(failed, m); // want: StaleAppend
            }
        }
        println(passed, failed);
    }
}
