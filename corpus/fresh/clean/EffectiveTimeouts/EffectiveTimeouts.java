// The loop's copy is given a default only so that it can be printed, and the settings are meant to stay as they are.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class EffectiveTimeouts {
    static class Backend {
        long timeout;
    }

    public static void main(String[] args) {
        var backends = make(struct(Backend.class), 2);
        backends.ref(0).timeout = 5;
        for (var b : backends) {
            if (b.timeout == 0) {
                b.timeout = 30;
            }
            println("effective", b.timeout);
        }
        println("configured", backends.get(1).timeout);
    }
}
