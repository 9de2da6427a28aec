// The edit distance should be 3, but from the second row on the new row is built on top of the previous one.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class QuiltStripDistance {
    static long distance(String a, String b) {
        LongSlice prev = nil(INT), row = nil(INT);
        for (int j = 0; j <= len(b); j++) {
            prev = append(prev, j);
        }
        for (int i = 1; i <= len(a); i++) {
            row = append(row.to(0), i); // want: StaleAppend
            for (int j = 1; j <= len(b); j++) {
                long swap = prev.at(j - 1);
                if (a.charAt(i - 1) != b.charAt(j - 1)) {
                    swap++;
                }
                row = append(row, Math.min(swap, Math.min(prev.at(j), row.at(j - 1)) + 1)); // want: StaleAppend
            }
            prev = row;
        }
        return prev.at(len(b));
    }

    public static void main(String[] args) {
        println(distance("kitten", "sitting"));
    }
}
