// The defaults are built anew for every call, so each run appends to an array of its own.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LetterpressRunOptions {
    record Press(boolean damp) {
        GoSlice<String> defaults() {
            GoSlice<String> options = make(STRING, 0, 8);
            options = append(options, "--ink=black");
            if (damp) {
                options = append(options, "--damp");
            }
            return options;
        }

        GoSlice<String> run(GoSlice<String> extra) {
            return appendAll(defaults(), extra);
        }
    }

    public static void main(String[] args) {
        Press p = new Press(true);
        var cards = p.run(strings("--size=a6"));
        var posters = p.run(strings("--size=a2", "--slow"));
        println(cards, posters);
    }
}
