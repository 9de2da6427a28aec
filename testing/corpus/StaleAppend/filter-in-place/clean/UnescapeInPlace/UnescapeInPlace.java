// Each round reads at least one byte and writes exactly one, so the output never overtakes the input.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class UnescapeInPlace {
    static ByteSlice unescape(ByteSlice text) {
        ByteSlice out = text.to(0);
        for (int i = 0; i < len(text); i++) {
            if (text.at(i) == '%' && i + 1 < len(text)) {
                i++;
            }
            out = append(out, text.at(i));
        }
        return out;
    }

    public static void main(String[] args) {
        ByteSlice text = fromString("a%,b%%c");
        text = unescape(text);
        println(string(text));
    }
}
