// The coldest valid reading should be reported, but the zeros that make put in front are always lower.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ColdestValidReading {
    static long coldest(LongSlice readings) {
        int n = len(readings);
        LongSlice valid = make(INT, n); // want: MakeThenAppend
        for (long r : readings) {
            if (r > 100) {
                continue;
            }
            valid = valid.append(r); // want: MakeThenAppend
        }
        return Slices.min(valid);
    }

    public static void main(String[] args) {
        println(coldest(ints(14, 999, 9, 17)));
    }
}
