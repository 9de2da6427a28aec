// Every hook should run for its event, but only the first is stored in the map.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HookRegistryEntry {
    static class Hooks {
        private final GoMap<String, GoSlice<String>> byEvent = makeMap(STRING, sliceType(STRING));
        private GoSlice<String> events = nil(STRING);

        public void on(String event, String hook) {
            var found = byEvent.lookup(event);
            GoSlice<String> list = found.value();
            if (!found.ok()) {
                events = append(events, event);
                byEvent.set(event, strings(hook));
                return;
            }
            list = append(list, hook); // want: DiscardedAppend
            println(event, "has", len(list), "hooks");
        }

        public void fireAll() {
            for (String event : events) {
                println(event, byEvent.get(event));
            }
        }
    }

    public static void main(String[] args) {
        Hooks h = new Hooks();
        h.on("commit", "lint");
        h.on("commit", "test");
        h.on("push", "sign");
        h.fireAll();
    }
}
