// Siblings share the prefix's spare slot, but each finished word is kept as a string, which is a copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DialPadWords {
    static GoSlice<GoString> words = nil(GO_STRING);

    static void spell(ByteSlice prefix, GoSlice<String> keys) {
        if (len(keys) == 0) {
            words = append(words, string(prefix));
            return;
        }
        for (char letter : keys.get(0).toCharArray()) {
            spell(append(prefix, letter), keys.from(1));
        }
    }

    public static void main(String[] args) {
        spell(nil(BYTE), strings("ab", "de", "gh"));
        println(words);
    }
}
