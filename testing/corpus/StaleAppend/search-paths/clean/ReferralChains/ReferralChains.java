// Every queued chain is extended at most once, because each member has a single sponsor.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ReferralChains {
    static void trace(LongSlice sponsor) {
        var queue = sliceOf(sliceType(INT), ints(3), ints(4));
        while (len(queue) > 0) {
            LongSlice chain = queue.get(0);
            queue = queue.from(1);
            long next = sponsor.at(chain.at(len(chain) - 1));
            if (next < 0) {
                println(chain);
                continue;
            }
            LongSlice longer = append(chain, next);
            queue = append(queue, longer);
        }
    }

    public static void main(String[] args) {
        trace(ints(-1, 0, 1, 2, 2));
    }
}
