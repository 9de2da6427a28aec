// The subtotal is appended to the tail of a literal, which has no spare capacity to share.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TrailingSubtotal {
    static class Budget {
        LongSlice costs;
        long fixed;

        Budget(LongSlice costs, long fixed) {
            this.costs = costs;
            this.fixed = fixed;
        }

        LongSlice variableCosts() {
            return costs.from(fixed);
        }
    }

    static LongSlice withSum(LongSlice values) {
        long sum = 0;
        for (long v : values) {
            sum += v;
        }
        return append(values, sum);
    }

    public static void main(String[] args) {
        Budget b = new Budget(ints(700, 120, 45, 60), 2);
        LongSlice report = withSum(b.variableCosts());
        println(report, append(b.costs, 100));
    }
}
