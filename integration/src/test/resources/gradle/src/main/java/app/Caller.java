package app;

import static dev.goslice.Go.*;

import dev.goslice.LongSlice;

public class Caller {
    static void show() {
        LongSlice base = make(INT, 0, 4);
        LongSlice one = Bystander.with(base, 1);
        LongSlice two = Bystander.with(one, 2);
        println(one, two);
    }
}
