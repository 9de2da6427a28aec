// The append uses the shared spare slot for a moment, but what the map keeps is a clone of the result.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class EffectPresets {
    static class Rack {
        GoSlice<String> common = nil(STRING);
        final GoMap<String, GoSlice<String>> presets = makeMap(STRING, sliceType(STRING));

        void use(String effect) {
            common = append(common, effect);
        }

        void save(String name, String last) {
            presets.set(name, Slices.clone(append(common, last)));
        }
    }

    public static void main(String[] args) {
        Rack r = new Rack();
        strings("gate", "eq", "comp").forEach(r::use);
        r.save("hall", "reverb");
        r.save("cave", "echo");
        println(r.presets.get("hall"), r.presets.get("cave"));
    }
}
