// The label lists share a spare slot, but the registry turns each into a string and keeps no slice.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TroutHatcheryGauges {
    static class Registry {
        final GoMap<String, Long> values = makeMap(STRING, INT);

        void observe(GoSlice<String> labels, long value) {
            String key = "";
            for (String l : labels) {
                key += "/" + l;
            }
            values.set(key, value);
        }
    }

    static void collect(Registry r, GoSlice<String> common, LongSlice counts) {
        for (int tank = 0; tank < len(counts); tank++) {
            r.observe(append(common, "tank" + tank), counts.at(tank));
        }
    }

    public static void main(String[] args) {
        Registry r = new Registry();
        GoSlice<String> common = append(make(STRING, 0, 4), "fry", "weir");
        collect(r, common, ints(900, 640, 710));
        println(common, r.values);
    }
}
