// Two rows share one array, and each is refilled with exactly as many cells as its half holds.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SpellingBeeDistance {
    static long distance(ByteSlice a, ByteSlice b) {
        int n = len(b) + 1;
        LongSlice cells = make(INT, 2 * n);
        LongSlice above = cells.to(n), row = cells.from(n);
        for (int j = 0; j < len(above); j++) {
            above.set(j, j);
        }
        for (int i = 0; i < len(a); i++) {
            row = append(row.to(0), i + 1);
            for (int j = 1; j < n; j++) {
                long swap = above.at(j - 1);
                if (a.at(i) != b.at(j - 1)) {
                    swap++;
                }
                row = append(row, Math.min(swap, Math.min(above.at(j), row.at(j - 1)) + 1));
            }
            LongSlice spent = above;
            above = row;
            row = spent;
        }
        return above.at(n - 1);
    }

    public static void main(String[] args) {
        println(distance(fromString("rhythm"), fromString("rithem")));
    }
}
