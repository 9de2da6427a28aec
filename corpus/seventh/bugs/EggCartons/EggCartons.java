// Each sealed carton should keep its eggs, but the tray is rewound and the next eggs overwrite them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class EggCartons {
    static class Packer {
        LongSlice tray = nil(INT);
        GoSlice<LongSlice> cartons = nil(sliceType(INT));

        void seal() {
            cartons = append(cartons, tray); // want: StaleAppend
            tray = tray.to(0);
        }

        void add(long grams) {
            tray = append(tray, grams); // want: StaleAppend
            if (len(tray) == 2) {
                seal();
            }
        }
    }

    public static void main(String[] args) {
        Packer p = new Packer();
        for (long grams : ints(51, 58, 63, 70)) {
            p.add(grams); // want: StaleAppend
        }
        println(p.cartons);
    }
}
