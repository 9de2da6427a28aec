// The keys share the prefix's array, but each is used up by its lookup before the next is built.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LockerLookups {
    static long lookup(GoMap<String, Long> store, ByteSlice key) {
        return store.get(string(key).toString());
    }

    public static void main(String[] args) {
        var store = makeMap(STRING, INT);
        store.set("locker/a", 4L);
        store.set("locker/b", 6L);
        ByteSlice prefix = appendAll(make(BYTE, 0, 32), "locker/");
        long a = lookup(store, appendAll(prefix, "a"));
        long b = lookup(store, appendAll(prefix, "b"));
        println(a, b, string(prefix));
    }
}
