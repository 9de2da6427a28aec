// Every row of the plot should gain a fence post at its end, but each post replaces the first plant of the next row.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class AllotmentBedRows {
    static class Plot {
        final GoSlice<ByteSlice> rows;

        Plot(int height, int width) {
            ByteSlice soil = Bytes.repeat(fromString("v"), height * width);
            rows = make(sliceType(BYTE), height);
            for (int y = 0; y < height; y++) {
                rows.set(y, soil.slice(y * width, (y + 1) * width));
            }
        }

        void fence() {
            for (int y = 0; y < len(rows); y++) {
                rows.set(y, append(rows.get(y), '|')); // want: StaleAppend
            }
        }
    }

    public static void main(String[] args) {
        Plot p = new Plot(3, 4);
        p.fence(); // want: StaleAppend
        for (ByteSlice row : p.rows) {
            println(string(row));
        }
    }
}
