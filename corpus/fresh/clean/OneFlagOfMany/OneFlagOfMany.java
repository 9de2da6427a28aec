// Several appends start from the same base, but only one arm runs on any call.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OneFlagOfMany {
    static GoSlice<String> command(String format, boolean quiet) {
        var base = append(make(STRING, 0, 6), "tar", "-c");
        var line = switch (format) {
            case "gzip" -> append(base, "-z");
            case "xz" -> append(base, "-J");
            default -> base;
        };
        return quiet ? append(line, "-q") : append(line, "-v");
    }

    public static void main(String[] args) {
        println(command("gzip", true), command("xz", false), command("raw", true));
    }
}
