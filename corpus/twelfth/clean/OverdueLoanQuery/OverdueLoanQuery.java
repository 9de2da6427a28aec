// The filter starts from a view with no capacity, so its first append leaves the caller's array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OverdueLoanQuery {
    static LongSlice overdue(LongSlice days, long allowed) {
        LongSlice late = days.slice(0, 0, 0);
        for (long d : days) {
            if (d > allowed) {
                late = late.append(d);
            }
        }
        return late;
    }

    public static void main(String[] args) {
        LongSlice days = ints(3, 30, 12, 45);
        println("late", overdue(days, 21));
        println("all", days);
    }
}
