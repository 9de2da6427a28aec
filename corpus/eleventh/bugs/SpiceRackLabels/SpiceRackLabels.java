// The keys of the map should be listed, but as many blank labels come before them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SpiceRackLabels {
    static <K, V> GoSlice<K> keys(GoType<K> key, GoMap<K, V> m) {
        GoSlice<K> out = make(key, len(m)); // want: MakeThenAppend
        for (var e : m) {
            out = out.append(e.getKey()); // want: MakeThenAppend
        }
        return out;
    }

    public static void main(String[] args) {
        var grams = makeMap(STRING, INT);
        grams.set("mace", 20L);
        grams.set("sumac", 45L);
        var labels = keys(STRING, grams);
        Slices.sort(labels);
        Fmt.printf("%q\n", labels);
    }
}
