// Listing the other applicants should leave the waiting list alone, but it deletes from the list's own array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class AllotmentWaitingList {
    static class Society {
        GoSlice<String> waiting = nil(STRING);

        void apply(String name) {
            waiting = append(waiting, name);
        }

        GoSlice<String> othersThan(String name) {
            return Slices.deleteFunc(waiting, w -> w.equals(name)); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Society s = new Society();
        s.apply("ines");
        s.apply("joss");
        s.apply("kemi");
        println("notify", s.othersThan("ines")); // want: StaleAppend
        Fmt.printf("waiting %q\n", s.waiting);
    }
}
