// Each client should get the cached addresses and its own fallback, but both extend the cache's slice.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.HashMap;
import java.util.Map;

public class CachedHostAddresses {
    private final Map<String, GoSlice<String>> hosts = new HashMap<>();
    private long misses;

    private GoSlice<String> lookup(String host) {
        GoSlice<String> found = hosts.get(host);
        if (found == null) {
            misses++;
            found = make(STRING, 0, 4);
            found = append(found, host + "-a", host + "-b");
            hosts.put(host, found);
        }
        return found;
    }

    public GoSlice<String> candidates(String host, String fallback) {
        return append(lookup(host), fallback); // want: StaleAppend
    }

    public static void main(String[] args) {
        var c = new CachedHostAddresses();
        var east = c.candidates("db", "east");
        var west = c.candidates("db", "west"); // want: StaleAppend
        println(east, west, c.misses);
    }
}
