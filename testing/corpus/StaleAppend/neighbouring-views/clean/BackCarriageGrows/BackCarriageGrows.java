// Of two views of one array only the rear one is extended, and nothing lies beyond it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BackCarriageGrows {
    public static void main(String[] args) {
        LongSlice seats = append(make(INT, 0, 8), 1, 2, 3, 4);
        LongSlice front = seats.to(2);
        LongSlice back = seats.from(2);
        back = append(back, 5);
        println(front, back, seats);
    }
}
