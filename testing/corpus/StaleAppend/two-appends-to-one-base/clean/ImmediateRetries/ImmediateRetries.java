// Each closure captures an extension of the same base, but it is run and forgotten before the next is built.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ImmediateRetries {
    static void twice(Runnable job) {
        job.run();
        job.run();
    }

    public static void main(String[] args) {
        GoSlice<String> command = append(make(STRING, 0, 4), "ping", "-c1");
        for (String host : strings("east", "west")) {
            GoSlice<String> line = append(command, host);
            twice(() -> println(line));
        }
    }
}
