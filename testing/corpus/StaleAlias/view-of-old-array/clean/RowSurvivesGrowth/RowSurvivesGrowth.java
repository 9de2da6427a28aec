// Growing the outer slice moves only the row headers, so a row fetched earlier still writes to the table's cells.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RowSurvivesGrowth {
    public static void main(String[] args) {
        GoSlice<LongSlice> table = sliceOf(sliceType(INT), ints(0, 0));
        LongSlice totals = table.get(0);
        for (long day = 1; day <= 3; day++) {
            table = append(table, ints(day, day * 10));
            totals.set(0, totals.at(0) + day);
            totals.set(1, totals.at(1) + day * 10);
        }
        println(table);
    }
}
