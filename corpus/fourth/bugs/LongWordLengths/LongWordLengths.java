// Only the lengths of the long words were intended, but one zero per word comes first.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LongWordLengths {
    static LongSlice lengths(GoSlice<String> words) {
        LongSlice out = make(INT, len(words)); // want: MakeThenAppend
        for (String w : words) {
            if (w.length() > 3) {
                out = append(out, w.length()); // want: MakeThenAppend
            }
        }
        return out;
    }

    public static void main(String[] args) {
        println(lengths(strings("an", "orange", "tree")));
    }
}
