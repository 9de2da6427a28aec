// Commas should be escaped, but the output grows faster than the input is read and overwrites what is still to come.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class EscapeInPlace {
    static ByteSlice escape(ByteSlice text) {
        ByteSlice out = text.to(0);
        for (int i = 0; i < len(text); i++) {
            int c = text.at(i);
            if (c == ',') {
                out = append(out, '%'); // want: StaleAppend
            }
            out = append(out, c); // want: StaleAppend
        }
        return out;
    }

    public static void main(String[] args) {
        println(string(escape(appendAll(make(BYTE, 0, 16), "a,bc"))));
    }
}
