// The cheapest bundle should be remembered, but later candidates overwrite its last item.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CheapestBundle {
    static LongSlice cheapest(LongSlice basket, LongSlice extras) {
        LongSlice best = nil(INT);
        long lowest = 1000;
        for (long extra : extras) {
            LongSlice candidate = append(basket, extra); // want: StaleAppend
            if (extra < lowest) {
                lowest = extra;
                best = candidate;
            }
        }
        return best;
    }

    public static void main(String[] args) {
        LongSlice basket = append(make(INT, 0, 4), 12, 30);
        println(cheapest(basket, ints(8, 3, 9)));
    }
}
