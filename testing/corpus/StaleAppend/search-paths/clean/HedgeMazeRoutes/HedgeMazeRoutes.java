// Each queued route is made at its full length and filled by copy, so routes from one fork share nothing.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HedgeMazeRoutes {
    static LongSlice extend(LongSlice route, long to) {
        LongSlice longer = make(INT, len(route) + 1);
        longer.set(copy(longer, route), to);
        return longer;
    }

    public static void main(String[] args) {
        var paths = sliceOf(sliceType(INT), ints(1), ints(2), ints(3, 4), ints(5), ints(5), nil(INT));
        var queue = sliceOf(sliceType(INT), ints(0));
        while (len(queue) > 0) {
            var level = queue;
            queue = queue.from(len(queue));
            for (LongSlice route : level) {
                long at = route.at(len(route) - 1);
                if (at == 5) {
                    println(route);
                }
                for (long to : paths.get(at)) {
                    queue = append(queue, extend(route, to));
                }
            }
        }
    }
}
