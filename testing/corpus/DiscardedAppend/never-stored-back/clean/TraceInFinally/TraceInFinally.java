// The last append on each path looks unused, but the finally block reads it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TraceInFinally {
    static long divide(long a, long b) {
        GoSlice<String> trace = strings("start");
        try {
            if (b == 0) {
                trace = append(trace, "refused");
                return 0;
            }
            trace = append(trace, "divided");
            return a / b;
        } finally {
            println(trace);
        }
    }

    public static void main(String[] args) {
        println(divide(6, 0), divide(6, 3));
    }
}
