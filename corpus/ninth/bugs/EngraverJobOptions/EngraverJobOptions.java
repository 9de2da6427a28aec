// A rehearsal should run with --dry-run, but the option is appended after the command has taken the list.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class EngraverJobOptions {
    record Command(String name, GoSlice<String> options) {}

    static Command prepare(String plate, boolean rehearse) {
        GoSlice<String> options = strings("--plate", plate);
        Command cmd = new Command("engrave", options);
        if (rehearse) {
            options = append(options, "--dry-run"); // want: DiscardedAppend
        }
        return cmd;
    }

    public static void main(String[] args) {
        Command cmd = prepare("brass", true);
        println(cmd.name(), cmd.options());
    }
}
