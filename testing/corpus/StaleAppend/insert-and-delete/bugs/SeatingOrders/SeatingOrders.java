// All six orders should be printed, but taking one guest out shifts the list that the loop is still using.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SeatingOrders {
    static void arrange(String seated, GoSlice<String> waiting) {
        if (len(waiting) == 0) {
            println(seated);
        }
        for (int i = 0; i < len(waiting); i++) {
            String guest = waiting.get(i);
            GoSlice<String> others = appendAll(waiting.to(i), waiting.from(i + 1)); // want: StaleAppend
            arrange(seated + guest, others);
        }
    }

    public static void main(String[] args) {
        arrange("", strings("a", "b", "c"));
    }
}
