// Listeners without a port should get port 80, but the helper is handed a pointer to the loop's copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ListenerPortFallback {
    static class Listener {
        long port;
    }

    static void fillIn(Listener l) {
        if (l.port == 0) {
            l.port = 80;
        }
    }

    public static void main(String[] args) {
        var listeners = make(struct(Listener.class), 2);
        listeners.ref(0).port = 443;
        for (Listener l : listeners) {
            fillIn(l); // want: RangeCopyWrite
        }
        println(listeners.get(0).port, listeners.get(1).port);
    }
}
