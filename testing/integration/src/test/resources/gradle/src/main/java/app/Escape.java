package app;

import static dev.goslice.Go.*;

import dev.goslice.ByteSlice;

public class Escape {
    static ByteSlice kept = nil(BYTE);

    public static void main(String[] args) {
        kept = fromString("abc" + args.length);
        append(kept, 'd');
        println(cap(kept));
    }
}
