// All six orders of the letters should be printed, but removing one letter shifts the letters that the loop has yet to try.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class AnagramLister {
    static void anagrams(String word, GoSlice<String> letters) {
        if (len(letters) == 0) {
            println(word);
            return;
        }
        for (int i = 0; i < len(letters); i++) {
            String next = word + letters.get(i);
            anagrams(next, appendAll(letters.to(i), letters.from(i + 1))); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        anagrams("", strings("t", "e", "a"));
    }
}
