// The callback's append is its result, which the map stores under the key that the slice came from.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.Map;
import java.util.TreeMap;

public class ComputedGroups {
    public static void main(String[] args) {
        Map<Integer, GoSlice<String>> byLength = new TreeMap<>();
        for (String w : strings("ant", "wasp", "bee", "moth", "fly")) {
            byLength.compute(w.length(), (length, group) -> append(group == null ? make(STRING, 0, 4) : group, w));
        }
        byLength.replaceAll((length, group) -> group.append("end"));
        println(byLength.get(3), byLength.get(4));
    }
}
