// The patient should join the waiting list, but the append goes to a local copy of the field.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WaitingListField {
    static class Clinic {
        GoSlice<String> waiting = nil(STRING);
        long arrivals;

        void arrive(String name) {
            var queue = waiting;
            if (!Slices.contains(queue, name)) {
                queue = append(queue, name); // want: DiscardedAppend
                arrivals++;
            }
        }
    }

    public static void main(String[] args) {
        Clinic c = new Clinic();
        c.arrive("noor");
        println(c.arrivals, c.waiting);
    }
}
