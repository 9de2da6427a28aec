// Every way up three stairs should be handed to the visitor and kept, but siblings share the spare slot and rewrite the ways already kept.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

public class StaircaseClimbs {
    static void climb(LongSlice steps, int left, Consumer<LongSlice> visit) {
        if (left == 0) {
            visit.accept(steps); // want: StaleAppend
            return;
        }
        climb(append(steps, 1), left - 1, visit); // want: StaleAppend
        if (left >= 2) {
            climb(append(steps, 2), left - 2, visit); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        List<LongSlice> ways = new ArrayList<>();
        climb(make(INT, 0, 8), 3, way -> ways.add(way)); // want: StaleAppend
        for (LongSlice way : ways) {
            println(way);
        }
    }
}
