import static dev.goslice.Go.*;

import dev.goslice.*;

/** Two deliberate bugs: the second append overwrites the first, and the third is lost. */
public class Trap {
    public static void main(String[] args) {
        String x = String.join("", args);
        GoSlice<Byte> s = fromString(x);
        GoSlice<Byte> a = append(s, 'a');
        GoSlice<Byte> b = append(s, 'b');
        append(b, 'c');
        println(cap(s), string(a), string(b));
    }
}
