// Each queued job should run the shared wrappers and then its own task, but every job runs the last task.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class QueuedJobWrappers {
    public static void main(String[] args) {
        var wrappers = make(STRING, 0, 8);
        wrappers = wrappers.append("lock", "time");
        GoSlice<Runnable> jobs = nil(funcType(Runnable.class));
        for (String task : strings("index", "prune", "mail")) {
            var chain = wrappers.append(task); // want: StaleAppend
            jobs = jobs.append(() -> println("run", chain));
        }
        for (Runnable job : jobs) {
            job.run();
        }
    }
}
