// The registry filters its own slice in place, and the listings that it hands out are copies.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.function.Predicate;

public class PluginRegistryListing {
    static class Registry {
        private GoSlice<String> names = nil(STRING);

        public void add(String name) {
            names = append(names, name);
        }

        public GoSlice<String> list() {
            return appendAll(names.slice(0, 0, 0), names);
        }

        public void retain(Predicate<String> keep) {
            GoSlice<String> kept = names.to(0);
            for (String name : names) {
                if (keep.test(name)) {
                    kept = append(kept, name);
                }
            }
            names = kept;
        }
    }

    public static void main(String[] args) {
        Registry r = new Registry();
        strings("gz", "zstd", "xz", "brotli").forEach(r::add);
        var before = r.list();
        r.retain(name -> name.length() > 2);
        r.add("snappy");
        println(before, r.list());
    }
}
