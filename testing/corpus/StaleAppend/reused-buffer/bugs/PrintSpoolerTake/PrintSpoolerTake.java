// The jobs that were taken should all be printed, but a job submitted meanwhile replaces the first of them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PrintSpoolerTake {
    static class Spooler {
        GoSlice<String> waiting = nil(STRING);

        void submit(String job) {
            waiting = append(waiting, job); // want: StaleAppend
        }

        GoSlice<String> takeAll() {
            GoSlice<String> jobs = waiting;
            waiting = waiting.to(0);
            return jobs;
        }
    }

    public static void main(String[] args) {
        Spooler s = new Spooler();
        s.submit("report");
        s.submit("map");
        var printing = s.takeAll();
        s.submit("poster"); // want: StaleAppend
        println(printing, s.waiting);
    }
}
