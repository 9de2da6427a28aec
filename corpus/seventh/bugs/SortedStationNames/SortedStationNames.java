// The names should be listed in order, but one blank per station sorts in front of them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SortedStationNames {
    static GoSlice<String> names(GoMap<String, Long> platforms) {
        GoSlice<String> keys = make(STRING, len(platforms)); // want: MakeThenAppend
        for (var e : platforms) {
            keys = append(keys, e.getKey()); // want: MakeThenAppend
        }
        Slices.sort(keys);
        return keys;
    }

    public static void main(String[] args) {
        GoMap<String, Long> platforms = makeMap(STRING, INT);
        platforms.set("york", 11L);
        platforms.set("bath", 2L);
        var listed = names(platforms);
        println(len(listed), listed);
    }
}
