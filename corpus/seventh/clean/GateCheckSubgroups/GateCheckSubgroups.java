// Each subgroup caps its parent's checks at their length before adding its own.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class GateCheckSubgroups {
    static class Gate {
        GoSlice<String> checks;

        Gate(GoSlice<String> checks) {
            this.checks = checks;
        }

        Gate sub(String check) {
            int n = len(checks);
            return new Gate(append(checks.slice(0, n, n), check));
        }
    }

    public static void main(String[] args) {
        Gate hall = new Gate(append(make(STRING, 0, 8), "ticket", "bag"));
        Gate abroad = hall.sub("passport");
        Gate lounge = hall.sub("card");
        hall.checks = append(hall.checks, "scan");
        println(hall.checks, abroad.checks, lounge.checks);
    }
}
