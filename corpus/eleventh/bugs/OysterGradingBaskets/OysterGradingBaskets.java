// Small and large oysters should go to separate baskets, but both baskets start on the same array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OysterGradingBaskets {
    record Baskets(LongSlice small, LongSlice large) {}

    static Baskets grade(LongSlice grams) {
        LongSlice small, large;
        small = large = make(INT, 0, len(grams));
        for (long g : grams) {
            if (g < 80) {
                small = small.append(g); // want: StaleAppend
            } else {
                large = large.append(g); // want: StaleAppend
            }
        }
        return new Baskets(small, large);
    }

    public static void main(String[] args) {
        Baskets b = grade(ints(60, 95, 110, 70));
        println(b.small(), b.large());
    }
}
