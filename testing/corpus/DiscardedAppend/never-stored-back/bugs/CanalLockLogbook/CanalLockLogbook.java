// The log should end with the gates closing, but the deferred append runs after the result has been taken.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CanalLockLogbook {
    static GoSlice<String> passage(String boat) {
        var log = strings("gates open");
        try {
            log = log.append(boat + " through");
            return log;
        } finally {
            log = log.append("gates shut"); // want: DiscardedAppend
        }
    }

    public static void main(String[] args) {
        println(passage("Heron"));
    }
}
