// Each recalled lot should be pulled once, but the loop goes on over the shifted shelf and one of them stays.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RecallBatches {
    public static void main(String[] args) {
        LongSlice shelf = ints(40, 71, 71, 52, 63);
        for (long recalled : ints(71, 99)) {
            int i = 0;
            for (long lot : shelf) {
                if (lot == recalled) {
                    shelf = shelf.to(i).appendAll(shelf.from(i + 1)); // want: StaleAppend
                    println("pulled", lot);
                }
                i++;
            }
        }
        println(shelf);
    }
}
