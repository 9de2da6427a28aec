// Each column should hold one cell per row, but the columns are made with a length and then appended to.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TransposedColumns {
    static GoSlice<LongSlice> transpose(GoSlice<LongSlice> rows, int width) {
        GoSlice<LongSlice> columns = make(sliceType(INT), width);
        for (int c = 0; c < width; c++) {
            columns.set(c, make(INT, len(rows))); // want: MakeThenAppend
            for (LongSlice row : rows) {
                columns.set(c, append(columns.get(c), row.at(c))); // want: MakeThenAppend
            }
        }
        return columns;
    }

    public static void main(String[] args) {
        println(transpose(sliceOf(sliceType(INT), ints(1, 2), ints(3, 4)), 2));
    }
}
