// The second append starts again from the base only when the first did not run.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DryRunSwitch {
    static GoSlice<String> command(boolean dryRun, String target) {
        GoSlice<String> base = make(STRING, 0, 8).append("sync", "-a");
        GoSlice<String> line = nil(STRING);
        if (dryRun) {
            line = Go.append(base, "-n", target);
        }
        if (line.isNil()) {
            line = Go.append(base, target);
        }
        return line;
    }

    public static void main(String[] args) {
        println(command(true, "backup"), command(false, "backup"));
    }
}
