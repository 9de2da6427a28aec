// Each sheet should collect its own scores, but all the rows were filled with one preallocated slice.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CurlingSheetScores {
    public static void main(String[] args) {
        LongSlice blank = make(INT, 0, 8);
        GoSlice<LongSlice> sheets = make(sliceType(INT), 2);
        for (int i = 0; i < len(sheets); i++) {
            sheets.set(i, blank);
        }
        for (var end : ints(2, 5, 1, 3).range()) {
            int sheet = end.index() % 2;
            long points = end.value();
            sheets.set(sheet, append(sheets.get(sheet), points)); // want: StaleAppend
        }
        println(sheets);
    }
}
