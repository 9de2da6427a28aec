// Every hit should be counted, but the index points into arrays that the registry has outgrown.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.HashMap;
import java.util.Map;

public class GaugeRegistryHandles {
    static class Gauge {
        String name = "";
        long value;
    }

    static class Registry {
        StructSlice<Gauge> gauges = nil(struct(Gauge.class));
        private final Map<String, Gauge> byName = new HashMap<>();

        private void register(String name) {
            Gauge g = new Gauge();
            g.name = name;
            gauges = append(gauges, g); // want: StaleAlias
            byName.put(name, gauges.ref(len(gauges) - 1)); // want: StaleAlias
        }

        void hit(String name) {
            if (!byName.containsKey(name)) {
                register(name); // want: StaleAlias
            }
            byName.get(name).value++; // want: StaleAlias
        }
    }

    public static void main(String[] args) {
        Registry r = new Registry();
        for (String name : strings("get", "put", "get", "get")) {
            r.hit(name); // want: StaleAlias
        }
        for (Gauge g : r.gauges) {
            println(g.name, g.value);
        }
    }
}
