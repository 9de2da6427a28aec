// Every made element is assigned by index before the summary is appended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SquaredMarksThenBest {
    public static void main(String[] args) {
        LongSlice marks = ints(3, 7, 5);
        var row = make(INT, len(marks));
        long best = 0;
        for (int i = 0; i < len(marks); i++) {
            row.set(i, marks.at(i) * marks.at(i));
            best = Math.max(best, row.at(i));
        }
        row = row.append(best);
        println(row);
    }
}
