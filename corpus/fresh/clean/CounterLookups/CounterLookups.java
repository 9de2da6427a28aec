// The key buffer is rewound for each name, but the map keeps an immutable string copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CounterLookups {
    public static void main(String[] args) {
        GoMap<GoString, Long> hits = makeMap(GO_STRING, INT);
        ByteSlice key = appendAll(make(BYTE, 0, 32), "hits:");
        int stem = len(key);
        for (String page : strings("home", "cart", "home")) {
            key = appendAll(key.to(stem), page);
            hits.add(string(key), 1);
        }
        println(hits);
    }
}
