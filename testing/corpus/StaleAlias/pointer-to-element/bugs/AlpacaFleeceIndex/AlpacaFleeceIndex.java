// A shearing should show in the herd, but the index points into an array that the herd has since left.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class AlpacaFleeceIndex {
    static class Alpaca {
        String name = "";
        long grams;
    }

    static class Herd {
        StructSlice<Alpaca> all = nil(struct(Alpaca.class));
        final GoMap<String, Alpaca> byName = makeMap(STRING, pointerTo(Alpaca.class));

        void add(String name) {
            Alpaca a = new Alpaca();
            a.name = name;
            all = append(all, a); // want: StaleAlias
            byName.set(name, all.ref(len(all) - 1)); // want: StaleAlias
        }

        void shear(String name, long grams) {
            byName.get(name).grams += grams; // want: StaleAlias
        }
    }

    public static void main(String[] args) {
        Herd h = new Herd();
        h.add("inca");
        h.add("paco"); // want: StaleAlias
        h.shear("inca", 2300); // want: StaleAlias
        println(h.all);
    }
}
