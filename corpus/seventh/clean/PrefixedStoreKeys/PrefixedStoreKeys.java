// The keys are built in the prefix's spare room, but the map keeps each as a string.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PrefixedStoreKeys {
    static class Store {
        final ByteSlice prefix = appendAll(make(BYTE, 0, 32), "bin/");
        final GoMap<GoString, Long> data = makeMap(GO_STRING, INT);

        ByteSlice key(String name) {
            return appendAll(prefix, name);
        }

        void put(String name, long value) {
            data.set(string(key(name)), value);
        }
    }

    public static void main(String[] args) {
        Store s = new Store();
        s.put("nuts", 40);
        s.put("bolts", 25);
        println(s.data);
    }
}
