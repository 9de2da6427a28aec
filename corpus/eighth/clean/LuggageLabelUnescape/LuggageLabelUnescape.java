// Unescaping in place writes at most one byte for each byte read, so the writer stays behind the reader.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LuggageLabelUnescape {
    static ByteSlice unescape(ByteSlice label) {
        ByteSlice out = label.to(0);
        int i = 0;
        while (i < len(label)) {
            if (label.at(i) == '%' && i + 2 < len(label)) {
                out = append(out, (label.at(i + 1) - '0') << 4 | (label.at(i + 2) - '0'));
                i += 3;
            } else if (label.at(i) == '+') {
                out = append(out, ' ');
                i++;
            } else {
                out = append(out, label.at(i));
                i++;
            }
        }
        return out;
    }

    public static void main(String[] args) {
        ByteSlice label = fromString("Oslo+%28gate%207%29");
        label = unescape(label);
        println(string(label));
    }
}
