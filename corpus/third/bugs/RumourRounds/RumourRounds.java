// Each round should tell two new people per teller, but the next round is built in the array that is still being read.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RumourRounds {
    public static void main(String[] args) {
        LongSlice tellers = ints(1);
        LongSlice told = make(INT, 0, 16);
        do {
            for (long t : tellers) {
                told = append(told, 2 * t, 2 * t + 1); // want: StaleAppend
            }
            println(told);
            tellers = told;
            told = told.to(0); // want: StaleAppend
        } while (len(tellers) < 8);
    }
}
