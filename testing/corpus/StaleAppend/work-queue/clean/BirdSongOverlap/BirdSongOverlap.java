// The finished row is copied into the previous row's own array, so the two rows never share one.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BirdSongOverlap {
    static long common(String a, String b) {
        LongSlice prev = make(INT, len(b) + 1);
        LongSlice row = make(INT, 1, len(b) + 1);
        for (int i = 0; i < len(a); i++) {
            row = row.to(1);
            for (int j = 0; j < len(b); j++) {
                if (a.charAt(i) == b.charAt(j)) {
                    row = append(row, prev.at(j) + 1);
                } else {
                    row = append(row, Math.max(prev.at(j + 1), row.at(j)));
                }
            }
            prev = appendAll(prev.to(0), row);
        }
        return prev.at(len(b));
    }

    public static void main(String[] args) {
        println(common("ABCBDAB", "BDCABA"));
    }
}
