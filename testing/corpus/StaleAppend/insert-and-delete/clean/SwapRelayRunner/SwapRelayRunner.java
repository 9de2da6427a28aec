// The inner append overwrites exactly the runner being replaced, and the tail starts after that slot.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SwapRelayRunner {
    static GoSlice<String> replace(GoSlice<String> team, int leg, String runner) {
        return appendAll(append(team.to(leg), runner), team.from(leg + 1));
    }

    public static void main(String[] args) {
        GoSlice<String> team = strings("ida", "jo", "kim");
        team = replace(team, 1, "lu");
        println(team);
    }
}
