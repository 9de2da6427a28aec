// The arguments after the dashes should be passed on as given, but the added defaults overwrite the first of them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OrganTunerArguments {
    static GoSlice<String> withDefaults(GoSlice<String> options) {
        if (!Slices.contains(options, "--pitch")) {
            options = append(options, "--pitch", "440"); // want: StaleAppend
        }
        return options;
    }

    static void run(GoSlice<String> argv) {
        long dashes = Slices.index(argv, "--");
        GoSlice<String> options = withDefaults(argv.to(dashes)); // want: StaleAppend
        println("options", options);
        for (String stop : argv.from(dashes + 1)) {
            println("tuning", stop);
        }
    }

    public static void main(String[] args) {
        run(strings("--quiet", "--", "oboe", "flute"));
    }
}
