// Each worker's logger should carry its own name, but all of them log as the last worker.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WorkerLogContext {
    record Logger(GoSlice<String> context) {
        Logger with(String pair) {
            return new Logger(append(context, pair)); // want: StaleAppend
        }

        void info(String message) {
            println(context, message);
        }
    }

    public static void main(String[] args) {
        Logger base = new Logger(make(STRING, 0, 8)).with("app=mill");
        var workers = nil(struct(Logger.class));
        for (String name : strings("saw", "plane", "sand")) {
            workers = append(workers, base.with("worker=" + name)); // want: StaleAppend
        }
        for (Logger w : workers) {
            w.info("started");
        }
    }
}
