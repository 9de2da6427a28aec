// Each job should get the cached steps and its own finish, but the second job's finish replaces the first's.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CobblerRepairCache {
    static class Manual {
        private final GoMap<String, GoSlice<String>> cache = makeMap(STRING, sliceType(STRING));

        GoSlice<String> steps(String shoe) {
            var cached = cache.lookup(shoe);
            if (cached.ok()) {
                return cached.value();
            }
            GoSlice<String> steps = nil(STRING);
            for (String verb : strings("strip", "glue", "stitch")) {
                steps = append(steps, verb + "-" + shoe);
            }
            cache.set(shoe, steps);
            return steps;
        }
    }

    static GoSlice<String> quote(Manual m, String shoe, String finish) {
        GoSlice<String> steps = m.steps(shoe);
        steps = append(steps, finish); // want: StaleAppend
        return steps;
    }

    public static void main(String[] args) {
        Manual m = new Manual();
        var first = quote(m, "boot", "wax");
        var second = quote(m, "boot", "dye"); // want: StaleAppend
        println(first, second);
    }
}
