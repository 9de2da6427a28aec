// The loop's copy shares its slice field's array with the element, so the write through it is kept.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ResetFirstSplit {
    static class Runner {
        LongSlice splits = nil(INT);
    }

    public static void main(String[] args) {
        GoSlice<Runner> runners = make(struct(Runner.class), 2);
        runners.ref(0).splits = ints(61, 64);
        runners.ref(1).splits = ints(58, 66);
        for (Runner r : runners) {
            r.splits.set(0, 0);
        }
        println(runners.get(0).splits, runners.get(1).splits);
    }
}
