// The LZ78 pairs should expand to aababcadabd, but two phrases that extend the same phrase end in the same letter.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PianolaRollCodes {
    static class Expander {
        GoSlice<ByteSlice> phrases = sliceOf(sliceType(BYTE), nil(BYTE));
        ByteSlice out = nil(BYTE);

        void pair(long index, char letter) {
            ByteSlice phrase = append(phrases.get(index), letter); // want: StaleAppend
            phrases = append(phrases, phrase);
            out = appendAll(out, phrase);
        }
    }

    public static void main(String[] args) {
        Expander e = new Expander();
        LongSlice indexes = ints(0, 1, 2, 1, 2);
        String letters = "abcdd";
        for (int i = 0; i < len(indexes); i++) {
            e.pair(indexes.at(i), letters.charAt(i)); // want: StaleAppend
        }
        println(string(e.out));
    }
}
