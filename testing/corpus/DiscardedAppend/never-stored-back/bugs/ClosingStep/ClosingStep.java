// The steps should end with close, but it is appended after the result has already been chosen.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ClosingStep {
    static GoSlice<String> steps(boolean empty) {
        GoSlice<String> steps = strings("open");
        try {
            if (empty) {
                return steps;
            }
            steps = append(steps, "read");
            return steps;
        } finally {
            steps = append(steps, "close"); // want: DiscardedAppend
        }
    }

    public static void main(String[] args) {
        println(steps(true), steps(false));
    }
}
