// The loop's copy of a tray shares its cells with the original, so writes to the cells are kept.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class GreenhouseTrayWatering {
    static class Tray {
        long dose;
        LongSlice cells;

        Tray(long dose, LongSlice cells) {
            this.dose = dose;
            this.cells = cells;
        }

        void water() {
            for (int i = 0; i < len(cells); i++) {
                cells.set(i, cells.at(i) + dose);
            }
        }
    }

    public static void main(String[] args) {
        var trays = sliceOf(struct(Tray.class), new Tray(2, ints(1, 0, 3)), new Tray(5, ints(4, 4)));
        for (Tray t : trays) {
            t.water();
            t.cells.set(0, 0);
        }
        println(trays);
    }
}
