// The saved header is restored after appends that only wrote beyond its end.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RejectedImportRollback {
    static LongSlice accepted = nil(INT);

    static boolean importAll(LongSlice amounts) {
        LongSlice saved = accepted;
        for (long a : amounts) {
            if (a < 0) {
                accepted = saved;
                return false;
            }
            accepted = append(accepted, a);
        }
        return true;
    }

    public static void main(String[] args) {
        println(importAll(ints(5, 6, 7)), importAll(ints(8, -1)), importAll(ints(9)));
        println(accepted);
    }
}
