// Three appends start from one roomy base, but only one arm of the switch runs.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SaunaSessionPlan {
    static GoSlice<String> plan(String season) {
        var base = make(STRING, 0, 8).append("shower", "steam");
        var steps = switch (season) {
            case "winter" -> base.append("snow");
            case "summer" -> base.append("lake", "steam");
            default -> base.append("porch");
        };
        println("always", base);
        return steps.append("tea");
    }

    public static void main(String[] args) {
        println(plan("winter"), plan("summer"));
    }
}
