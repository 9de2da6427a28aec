import static dev.goslice.Go.*;

import dev.goslice.LongSlice;

public class Main {
    static void show() {
        LongSlice base = make(INT, 0, 4);
        LongSlice one = Mid.with(base, 1);
        LongSlice two = Mid.with(base, 2);
        println(one, two);
    }
}
