// The houses should be split into odd and even, but the first filter rewrites the list that the second one reads.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HouseNumbersBySide {
    static LongSlice side(LongSlice houses, int parity) {
        LongSlice kept = houses.to(0);
        for (long h : houses) {
            if (h % 2 == parity) {
                kept = kept.append(h); // want: StaleAppend
            }
        }
        return kept;
    }

    public static void main(String[] args) {
        LongSlice street = ints(2, 3, 4, 7, 10);
        println("odd", side(street, 1)); // want: StaleAppend
        println("even", side(street, 0));
    }
}
