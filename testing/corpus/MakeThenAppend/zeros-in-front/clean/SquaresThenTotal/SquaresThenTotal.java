// Every made element is assigned by index before the total is appended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SquaresThenTotal {
    public static void main(String[] args) {
        LongSlice row = Go.make(INT, 4);
        long total = 0;
        for (int i = 0; i < len(row); i++) {
            row.set(i, (i + 1) * (i + 1));
            total += row.at(i);
        }
        row = Go.append(row, total);
        println(row);
    }
}
