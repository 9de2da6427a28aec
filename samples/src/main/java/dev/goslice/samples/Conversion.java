package dev.goslice.samples;

import static dev.goslice.Go.*;

import dev.goslice.*;

/**
 * Two appends to a converted string collide only while it sits in the 32-byte frame buffer. Printing the results as
 * slices moves it to the heap, which changes what the program computes. Ported from go/conversion.
 */
@SuppressWarnings("StaleAppend")
public final class Conversion {
    private Conversion() {}

    private static void quiet(CharSequence text) {
        ByteSlice s = fromString(text);
        ByteSlice a = append(s, 'a');
        ByteSlice b = append(s, 'b');
        println(cap(s), string(a), string(b));
    }

    private static void printed(CharSequence text) {
        ByteSlice s = fromString(text);
        ByteSlice a = append(s, 'a');
        ByteSlice b = append(s, 'b');
        println(a, b);
        println(cap(s), string(a), string(b));
    }

    private static void literal() {
        ByteSlice s = fromString("");
        ByteSlice a = append(s, 'a');
        ByteSlice b = append(s, 'b');
        println(cap(s), string(a), string(b));
    }

    public static void main(String[] args) {
        quiet("");
        printed("");
        printed("x");
        literal();
        quiet(Strings.repeat("c", 33));
    }
}
