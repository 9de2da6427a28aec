// The plan is capped at its length before the loop, so each branch extends a fresh array that is safe to store.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RodCuttingPlans {
    static GoSlice<LongSlice> plans = nil(sliceType(INT));

    static void cut(long left, long longest, LongSlice plan) {
        if (left == 0) {
            plans = append(plans, plan);
            return;
        }
        plan = plan.slice(0, len(plan), len(plan));
        for (long piece = Math.min(left, longest); piece >= 1; piece--) {
            cut(left - piece, piece, append(plan, piece));
        }
    }

    public static void main(String[] args) {
        cut(5, 3, make(INT, 0, 8));
        println(plans);
    }
}
