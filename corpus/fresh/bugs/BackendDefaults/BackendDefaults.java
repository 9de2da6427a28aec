// Backends without a timeout should get the default, but the helper is handed the loop's copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BackendDefaults {
    static class Backend {
        long timeout;
    }

    static void applyDefaults(Backend b) {
        if (b.timeout == 0) {
            b.timeout = 30;
        }
    }

    public static void main(String[] args) {
        var backends = make(struct(Backend.class), 2);
        backends.ref(0).timeout = 5;
        for (var b : backends) {
            applyDefaults(b); // want: RangeCopyWrite
        }
        println(backends.get(0).timeout, backends.get(1).timeout);
    }
}
