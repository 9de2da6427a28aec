// The count's place is remembered as an offset and written in the grown buffer.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TelegramWordCount {
    static ByteSlice message(ByteSlice out, GoSlice<String> words) {
        int slot = len(out);
        out = append(out, '0');
        for (String w : words) {
            out = appendAll(append(out, ' '), w);
        }
        out.set(slot, '0' + len(words));
        return out;
    }

    public static void main(String[] args) {
        println(string(message(nil(BYTE), strings("arriving", "tuesday"))));
    }
}
