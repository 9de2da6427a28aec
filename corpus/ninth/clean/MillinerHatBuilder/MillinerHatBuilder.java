// The builder changes itself and returns itself, so ignoring the result loses nothing.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MillinerHatBuilder {
    static class Hat {
        GoSlice<String> trims = nil(STRING);

        Hat with(String trim) {
            trims = append(trims, trim);
            return this;
        }
    }

    static Hat design(boolean wedding) {
        Hat h = new Hat().with("band").with("lining").with("pin");
        if (wedding) {
            h.with("veil");
        }
        h.with("label");
        return h;
    }

    public static void main(String[] args) {
        Hat plain = design(false);
        Hat fancy = design(true);
        println(plain.trims, fancy.trims);
    }
}
