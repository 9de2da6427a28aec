// The car should join the shorter lane, but the grown lane is never stored back.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LeastLoadedLane {
    static void join(GoSlice<LongSlice> lanes, long car) {
        int pick = len(lanes.get(0)) <= len(lanes.get(1)) ? 0 : 1;
        LongSlice lane = lanes.get(pick);
        lane = lane.append(car); // want: DiscardedAppend
    }

    public static void main(String[] args) {
        var lanes = sliceOf(sliceType(INT), ints(1, 2), ints(3));
        join(lanes, 4);
        println(lanes);
    }
}
