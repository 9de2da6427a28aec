// The window should hold the last three pings, but it is made with a length, so the first minimums are zeros that nobody measured.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FastestPing {
    static final int SIZE = 3;

    public static void main(String[] args) {
        LongSlice window = make(INT, SIZE); // want: MakeThenAppend
        for (long ping : ints(40, 35, 50, 45)) {
            window = window.append(ping); // want: MakeThenAppend
            if (len(window) > SIZE) {
                window = window.from(1);
            }
            println("fastest", Slices.min(window));
        }
    }
}
