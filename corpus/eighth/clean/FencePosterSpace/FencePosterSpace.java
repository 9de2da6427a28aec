// The sentinel is appended to a clipped parameter for the function's own use, and the caller is not meant to see it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FencePosterSpace {
    static long largest(LongSlice planks) {
        planks = append(Slices.clip(planks), 0);
        LongSlice rising = ints(-1);
        long best = 0;
        for (int i = 0; i < len(planks); i++) {
            while (len(rising) > 1 && planks.at(rising.at(len(rising) - 1)) >= planks.at(i)) {
                long height = planks.at(rising.at(len(rising) - 1));
                rising = rising.to(len(rising) - 1);
                best = Math.max(best, height * (i - rising.at(len(rising) - 1) - 1));
            }
            rising = append(rising, i);
        }
        return best;
    }

    public static void main(String[] args) {
        LongSlice fence = ints(2, 1, 5, 6, 4, 3);
        println(largest(fence.to(4)), largest(fence), fence);
    }
}
