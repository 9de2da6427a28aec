// All six orders of three bells should be printed, but taking one bell out shifts the list that the loop is still using.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BellRingingChanges {
    static GoSlice<String> others(GoSlice<String> bells, int i) {
        return appendAll(bells.to(i), bells.from(i + 1)); // want: StaleAppend
    }

    static void ring(String rung, GoSlice<String> bells) {
        if (len(bells) == 0) {
            println(rung);
            return;
        }
        for (int i = 0; i < len(bells); i++) {
            String longer = rung + bells.get(i);
            ring(longer, others(bells, i)); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        ring("", strings("C", "D", "E"));
    }
}
