// The two fields trade arrays on each tick, so new tasks never go into the array being run.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DoubleBufferedTasks {
    static GoSlice<String> queue = strings("build", "deploy");
    static GoSlice<String> spare = make(STRING, 0, 4);

    static void schedule(String task) {
        queue = append(queue, task);
    }

    static void tick() {
        GoSlice<String> due = queue;
        queue = spare.to(0);
        for (String task : due) {
            println("run", task);
            if (task.equals("build")) {
                schedule("test");
                schedule("lint");
            }
        }
        spare = due;
    }

    public static void main(String[] args) {
        tick();
        tick();
    }
}
