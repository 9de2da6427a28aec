// The made length is room for a header, which is written through the grown slice once the body is known.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LengthFilledLast {
    static ByteSlice packet(GoSlice<String> parts) {
        ByteSlice out = make(BYTE, 2, 16);
        for (String part : parts) {
            out = appendAll(out, part);
        }
        out.set(0, len(parts));
        out.set(1, len(out) - 2);
        return out;
    }

    public static void main(String[] args) {
        println(packet(strings("ab", "c")));
    }
}
