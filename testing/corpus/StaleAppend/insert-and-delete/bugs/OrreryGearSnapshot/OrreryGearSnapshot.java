// The snapshot should show the gear train before the change, but the insert shifts the gears inside it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OrreryGearSnapshot {
    static class Orrery {
        private LongSlice teeth = nil(INT);

        LongSlice snapshot() {
            return teeth;
        }

        void fit(long gear) {
            var at = Slices.binarySearch(teeth, gear);
            teeth = Slices.insert(teeth, at.index(), gear); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Orrery o = new Orrery();
        for (long gear : ints(48, 20, 76, 32, 60)) {
            o.fit(gear);
        }
        LongSlice before = o.snapshot();
        o.fit(12); // want: StaleAppend
        println("before", before);
        println("after", o.snapshot());
    }
}
