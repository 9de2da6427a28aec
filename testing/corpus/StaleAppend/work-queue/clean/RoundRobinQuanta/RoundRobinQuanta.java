// The queue drops its head and appends at its tail, and the head is read before either happens.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RoundRobinQuanta {
    static LongSlice finishOrder(LongSlice work) {
        LongSlice queue = nil(INT), done = nil(INT);
        for (int id = 0; id < len(work); id++) {
            queue = queue.append(id);
        }
        while (len(queue) > 0) {
            long id = queue.at(0);
            queue = queue.from(1);
            work.set(id, work.at(id) - 2);
            if (work.at(id) > 0) {
                queue = queue.append(id);
            } else {
                done = done.append(id);
            }
        }
        return done;
    }

    public static void main(String[] args) {
        println(finishOrder(ints(5, 2, 3)));
    }
}
