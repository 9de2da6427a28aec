// Two appends start from one base, but they are on different branches and only one of them runs.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TeaOrCoffeeOrder {
    static GoSlice<String> order(GoSlice<String> base, boolean morning) {
        GoSlice<String> full;
        if (morning) {
            full = append(base, "coffee");
        } else {
            full = append(base, "tea");
        }
        return append(full, "bill");
    }

    public static void main(String[] args) {
        var base = append(make(STRING, 0, 8), "toast", "jam");
        var full = order(base, true);
        println(base, full);
    }
}
