// Both queued tasks should run, but the follow-ups of the first are queued over the second.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DrainAndReschedule {
    static GoSlice<String> queue = strings("build", "deploy");

    static void schedule(String task) {
        queue = append(queue, task); // want: StaleAppend
    }

    static void tick() {
        GoSlice<String> due = queue;
        queue = queue.to(0); // want: StaleAppend
        for (String task : due) {
            println("run", task);
            if (task.equals("build")) {
                schedule("test"); // want: StaleAppend
                schedule("lint"); // want: StaleAppend
            }
        }
    }

    public static void main(String[] args) {
        tick();
        println("next", queue);
    }
}
