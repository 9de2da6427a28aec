// A job should join the urgent or the normal queue, but only a local copy of the header grows.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LaneChoiceQueue {
    static class Dispatcher {
        private GoSlice<String> urgent = nil(STRING);
        private GoSlice<String> normal = nil(STRING);
        long accepted;

        void submit(String job, int priority) {
            GoSlice<String> lane = priority > 5 ? urgent : normal;
            lane = append(lane, job); // want: DiscardedAppend
            accepted++;
        }

        void drain() {
            urgent.forEach(job -> println("urgent", job));
            normal.forEach(job -> println("normal", job));
            urgent = urgent.to(0);
            normal = normal.to(0);
        }
    }

    public static void main(String[] args) {
        var d = new Dispatcher();
        d.submit("page", 9);
        d.submit("mail", 1);
        d.drain();
        println(d.accepted, "accepted");
    }
}
