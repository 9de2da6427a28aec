// Each row starts as a clone of the one before, so the rows already stored stay as they were.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TriangleRows {
    public static void main(String[] args) {
        GoSlice<LongSlice> rows = nil(sliceType(INT));
        LongSlice row = nil(INT);
        for (int n = 0; n < 5; n++) {
            row = append(Slices.clone(row), 1);
            for (int k = n - 1; k > 0; k--) {
                row.set(k, row.at(k) + row.at(k - 1));
            }
            rows = append(rows, row);
        }
        println(rows);
    }
}
