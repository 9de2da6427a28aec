// Sibling calls share the buffer, but each spelling is turned into a string before it is kept.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;

public class MorseSpellings {
    static final List<String> spellings = new ArrayList<>();

    static void spell(ByteSlice code, int beats) {
        if (beats == 0) {
            spellings.add(string(code).toString());
            return;
        }
        spell(append(code, '.'), beats - 1);
        if (beats >= 2) {
            spell(append(code, '-'), beats - 2);
        }
    }

    public static void main(String[] args) {
        spell(make(BYTE, 0, 8), 4);
        for (String s : spellings) {
            println(s);
        }
    }
}
