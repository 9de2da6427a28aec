// The pack command should end in its compression flag, but building the list command replaces that flag.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ArchiveCommands {
    static void show(String format) {
        var base = append(make(STRING, 0, 6), "tar", "-f", "out");
        var pack = switch (format) {
            case "gzip" -> append(base, "-z");
            case "xz" -> append(base, "-J");
            default -> base;
        };
        var list = append(base, "-t"); // want: StaleAppend
        println(pack, list);
    }

    public static void main(String[] args) {
        show("xz");
    }
}
