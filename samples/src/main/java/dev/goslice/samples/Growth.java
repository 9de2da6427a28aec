package dev.goslice.samples;

import static dev.goslice.Go.*;

import dev.goslice.*;

/** Capacity depends on element size and on whether values arrive one by one or in a batch. Ported from go/growth. */
@SuppressWarnings("MakeThenAppend")
public final class Growth {
    private Growth() {}

    public static void main(String[] args) {
        for (long n : ints(25, 513)) {
            LongSlice wide = nil(INT64);
            LongSlice wideBatch = nil(INT64);
            IntSlice narrow = nil(INT32);
            IntSlice narrowBatch = nil(INT32);
            for (long i = 0; i < n; i++) {
                wide = append(wide, i);
                narrow = append(narrow, (int) i);
            }
            wideBatch = appendAll(wideBatch, wide);
            narrowBatch = appendAll(narrowBatch, narrow);
            println(n, cap(wide), cap(wideBatch), cap(narrow), cap(narrowBatch));
        }

        IntSlice one = nil(INT32);
        one = append(one, 3);
        println(cap(one), cap(sliceOf(INT32, 3)));

        IntSlice chunk = make(INT32, 513);
        IntSlice total = make(INT32, 32);
        for (int i = 0; i < 2; i++) {
            total = appendAll(total, chunk);
            println(len(total), cap(total));
        }
    }
}
