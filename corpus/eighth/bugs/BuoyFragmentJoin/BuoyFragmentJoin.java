// Fragments should collect until the last one arrives, but they are added to a copy of the map's entry and forgotten.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BuoyFragmentJoin {
    static class Partial {
        ByteSlice body = nil(BYTE);

        void add(String fragment) {
            body = appendAll(body, fragment);
        }
    }

    static final GoMap<String, Partial> open = makeMap(STRING, struct(Partial.class));

    static void receive(String buoy, String fragment, boolean last) {
        Partial p = open.get(buoy);
        if (!last) {
            p.add(fragment); // want: DiscardedAppend
            return;
        }
        println(buoy, string(p.body).concat(fragment));
        delete(open, buoy);
    }

    public static void main(String[] args) {
        receive("K7", "swell ", false);
        receive("K7", "two ", false);
        receive("K7", "metres", true);
    }
}
