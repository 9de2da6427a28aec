// Every listener should hear the event once, but one removes itself during the loop, so the next is skipped and the last is called twice.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OneShotListener {
    static class Bus {
        private GoSlice<String> listeners = strings("once", "mail", "log");

        void remove(String name) {
            int i = Slices.index(listeners, name);
            listeners = appendAll(listeners.to(i), listeners.from(i + 1)); // want: StaleAppend
        }

        void deliver(String name) {
            println("notify", name);
            if (name.equals("once")) {
                remove(name); // want: StaleAppend
            }
        }

        void publish() {
            for (String name : listeners) {
                deliver(name); // want: StaleAppend
            }
        }
    }

    public static void main(String[] args) {
        new Bus().publish();
    }
}
