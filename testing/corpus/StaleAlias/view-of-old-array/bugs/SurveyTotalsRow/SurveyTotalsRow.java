// The table should start with the count and sum of the answers, but they are added up in the array it has outgrown.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SurveyTotalsRow {
    static LongSlice tabulate(LongSlice answers) {
        LongSlice table = ints(0, 0);
        LongSlice totals = table.to(2);
        for (long a : answers) {
            table = table.append(a); // want: StaleAlias
            totals.set(0, totals.at(0) + 1); // want: StaleAlias
            totals.set(1, totals.at(1) + a); // want: StaleAlias
        }
        return table;
    }

    public static void main(String[] args) {
        println(tabulate(ints(4, 5, 3)));
    }
}
