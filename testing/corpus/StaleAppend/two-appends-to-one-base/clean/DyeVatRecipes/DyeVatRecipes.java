// The cache clips what it stores, so callers may append to what it returns.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DyeVatRecipes {
    static class Recipes {
        private final GoMap<String, GoSlice<String>> cache = makeMap(STRING, sliceType(STRING));

        GoSlice<String> base(String fibre) {
            if (!cache.has(fibre)) {
                GoSlice<String> steps = nil(STRING);
                for (String verb : strings("scour", "mordant", "rinse")) {
                    steps = append(steps, verb + "-" + fibre);
                }
                cache.set(fibre, Slices.clip(steps));
            }
            return cache.get(fibre);
        }
    }

    public static void main(String[] args) {
        Recipes r = new Recipes();
        var blue = append(r.base("wool"), "woad");
        var red = append(r.base("wool"), "madder");
        println(blue, red);
    }
}
