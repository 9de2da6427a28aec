// A vent with no threshold should get the default, but the helper is given the address of the loop's copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class GreenhouseVentDefaults {
    static class Vent {
        long opensAt;
    }

    record Config(StructSlice<Vent> vents) {
        void complete() {
            for (Vent v : vents) {
                fillDefaults(v); // want: RangeCopyWrite
            }
        }
    }

    static void fillDefaults(Vent v) {
        if (v.opensAt == 0) {
            v.opensAt = 24;
        }
    }

    public static void main(String[] args) {
        Config c = new Config(make(struct(Vent.class), 2));
        c.vents().ref(0).opensAt = 30;
        c.complete();
        println(c.vents());
    }
}
