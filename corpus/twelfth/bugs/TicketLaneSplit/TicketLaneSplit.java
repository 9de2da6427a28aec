// Tickets should be split into two lanes, but both lanes start from one preallocated array and overwrite each other.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TicketLaneSplit {
    public static void main(String[] args) {
        LongSlice tickets = ints(11, 24, 37, 42, 58);
        var empty = Go.make(INT, 0, len(tickets));
        LongSlice odd = empty, even = empty;
        for (long t : tickets) {
            if (t % 2 == 1) {
                odd = Go.append(odd, t); // want: StaleAppend
            } else {
                even = Go.append(even, t); // want: StaleAppend
            }
        }
        println(odd, even);
    }
}
