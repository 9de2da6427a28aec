// Every expired bottle should be removed, but deleting inside the range loop skips the one that follows.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SpoiledMilkShelf {
    static LongSlice discardExpired(LongSlice daysLeft) {
        int i = 0;
        for (long days : daysLeft) {
            if (days < 0) {
                daysLeft = Go.appendAll(daysLeft.to(i), daysLeft.from(i + 1)); // want: StaleAppend
            }
            i++;
        }
        return daysLeft;
    }

    public static void main(String[] args) {
        println(discardExpired(ints(4, -1, -2, 6, 3)));
    }
}
