package dev.goslice.samples;

import static dev.goslice.Go.*;

import dev.goslice.*;

/** A view writes through to its parent until an append moves it to a new array. Ported from go/subslice. */
@SuppressWarnings("StaleAlias")
public final class Subslice {
    private Subslice() {}

    private static void addTen(LongSlice s) {
        for (int i = 0; i < len(s); i++) {
            s.set(i, s.at(i) + 10);
        }
    }

    public static void main(String[] args) {
        LongSlice parent = ints(1, 2, 3);
        LongSlice view = parent.from(1);
        addTen(view);
        println(parent);

        view = append(view, 4);
        addTen(view);
        println(parent, view);

        LongSlice s = ints(0);
        for (long i = 1; i <= 3; i++) {
            s = append(s, i);
            println(len(s), cap(s));
        }
    }
}
