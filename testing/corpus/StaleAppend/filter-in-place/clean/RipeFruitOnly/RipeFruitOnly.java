// The filter starts from a view with no capacity, so its first append leaves the input behind.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RipeFruitOnly {
    static LongSlice ripe(LongSlice ages) {
        LongSlice out = ages.slice(0, 0, 0);
        for (long a : ages) {
            if (a >= 5) {
                out = append(out, a);
            }
        }
        return out;
    }

    public static void main(String[] args) {
        LongSlice ages = ints(1, 7, 2, 9);
        println(ripe(ages), ages);
    }
}
