// The result should hold one length per word, but it is made with a length and starts with as many zeros.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.function.Function;

public class GenericTransform {
    static <T, R> GoSlice<R> transform(GoSlice<T> in, GoType<R> type, Function<T, R> f) {
        GoSlice<R> out = make(type, in.len()); // want: MakeThenAppend
        for (T v : in) {
            out = push(out, f.apply(v)); // want: MakeThenAppend
        }
        return out;
    }

    static <R> GoSlice<R> push(GoSlice<R> list, R v) {
        return list.append(v); // want: MakeThenAppend
    }

    public static void main(String[] args) {
        println(transform(strings("a", "four", "to"), INT, w -> (long) w.length()));
    }
}
