// The topological order should name each of four jobs once, but it starts with four zeros.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BarnRaisingOrder {
    static LongSlice order(GoSlice<LongSlice> after, LongSlice blockers) {
        LongSlice done = make(INT, len(after)); // want: MakeThenAppend
        LongSlice ready = nil(INT);
        for (var each : blockers.range()) {
            if (each.value() == 0) {
                ready = append(ready, each.index());
            }
        }
        while (len(ready) > 0) {
            long job = ready.at(0);
            ready = ready.from(1);
            done = append(done, job); // want: MakeThenAppend
            for (long next : after.get(job)) {
                blockers.set(next, blockers.at(next) - 1);
                if (blockers.at(next) == 0) {
                    ready = append(ready, next);
                }
            }
        }
        return done;
    }

    public static void main(String[] args) {
        println(order(sliceOf(sliceType(INT), ints(3), ints(0, 3), ints(1), nil(INT)), ints(1, 1, 0, 2)));
    }
}
