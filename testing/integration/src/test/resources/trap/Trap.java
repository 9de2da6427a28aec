import static dev.goslice.Go.*;

import dev.goslice.*;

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
