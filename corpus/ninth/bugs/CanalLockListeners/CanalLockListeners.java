// The new listener should be told when the gates open, but it is added to a local copy of the topic's list.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CanalLockListeners {
    static class Lock {
        final GoMap<String, GoSlice<String>> listeners = makeMap(STRING, sliceType(STRING));

        void subscribe(String topic, String name) {
            GoSlice<String> names = listeners.get(topic);
            if (Slices.contains(names, name)) {
                return;
            }
            names = append(names, name); // want: DiscardedAppend
            println("subscribed", name, "to", topic);
        }

        void publish(String topic) {
            for (String name : listeners.get(topic)) {
                println("telling", name);
            }
        }
    }

    public static void main(String[] args) {
        Lock l = new Lock();
        l.listeners.set("open", strings("keeper"));
        l.subscribe("open", "barge");
        l.publish("open");
    }
}
