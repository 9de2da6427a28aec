// The report should list every cost and the reserve, but the subtotal is appended to a prefix and replaces a cost.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BudgetRollup {
    static class Budget {
        LongSlice costs;
        long fixed;

        Budget(LongSlice costs, long fixed) {
            this.costs = costs;
            this.fixed = fixed;
        }

        LongSlice fixedCosts() {
            return costs.to(fixed);
        }
    }

    static LongSlice withSum(LongSlice values) {
        long sum = 0;
        for (long v : values) {
            sum += v;
        }
        return append(values, sum); // want: StaleAppend
    }

    public static void main(String[] args) {
        Budget b = new Budget(ints(700, 120, 45, 60), 2);
        println(withSum(b.fixedCosts())); // want: StaleAppend
        println(append(b.costs, 100));
    }
}
