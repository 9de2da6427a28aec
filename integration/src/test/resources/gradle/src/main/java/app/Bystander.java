package app;

import static dev.goslice.Go.*;

import dev.goslice.LongSlice;

public class Bystander {
    public static LongSlice with(LongSlice values, long value) {
        return append(values, value);
    }
}
