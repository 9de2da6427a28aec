// The map holds pointers, so appending to the fetched hive's field needs no store.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ApiaryHarvests {
    static class Hive {
        LongSlice harvests = nil(INT);
    }

    static void weigh(GoMap<String, Hive> hives, String name, long kg) {
        Hive h = hives.get(name);
        if (h == null) {
            h = new Hive();
            hives.set(name, h);
        }
        h.harvests = append(h.harvests, kg);
    }

    public static void main(String[] args) {
        GoMap<String, Hive> hives = makeMap(STRING, pointerTo(Hive.class));
        weigh(hives, "orchard", 11);
        weigh(hives, "orchard", 8);
        println(hives.get("orchard").harvests);
    }
}
