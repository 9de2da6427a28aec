// The corrected first throw should show on the card, but the list has outgrown the array that is corrected.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SkittleAlleyRecount {
    public static void main(String[] args) {
        GoArray<Long, LongSlice> inline = array(INT, 3);
        LongSlice card = inline.slice().to(0);
        for (long pins : ints(4, 9, 6, 7)) {
            card = append(card, pins); // want: StaleAlias
        }
        inline.set(0, 5L); // want: StaleAlias
        println(card);
    }
}
