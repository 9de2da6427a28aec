// Each turn takes the queue and leaves nil behind, so tasks posted meanwhile go to a new array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class EventLoopTurn {
    private LongSlice queue = nil(INT);
    private LongSlice ran = nil(INT);

    public void post(long task) {
        queue = append(queue, task);
    }

    private LongSlice take() {
        LongSlice tasks = queue;
        queue = nil(INT);
        return tasks;
    }

    public void turn() {
        ran = ran.to(0);
        for (long task : take()) {
            if (task > 1) {
                post(task / 2);
                post(task - task / 2);
            }
            ran = append(ran, task);
        }
    }

    public static void main(String[] args) {
        var l = new EventLoopTurn();
        l.post(5);
        while (len(l.queue) > 0) {
            l.turn();
            println(l.ran);
        }
    }
}
