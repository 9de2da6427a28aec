// Every string should be tuned, but the helper is given the address of the loop's copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HarpStringTuning {
    static class Wire {
        long hertz;
    }

    static void tune(Wire w, long hertz) {
        w.hertz = hertz;
    }

    public static void main(String[] args) {
        StructSlice<Wire> harp = make(struct(Wire.class), 3);
        for (var each : harp.range()) {
            Wire w = each.value();
            tune(w, 110L << each.index()); // want: RangeCopyWrite
        }
        println(harp);
    }
}
