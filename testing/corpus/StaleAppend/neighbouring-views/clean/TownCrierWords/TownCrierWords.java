// Fields clips every word, so appending to one leaves the notice and the other words intact.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TownCrierWords {
    public static void main(String[] args) {
        ByteSlice notice = fromString("hear ye market moved");
        GoSlice<ByteSlice> words = Bytes.fields(notice);
        for (var w : words.range()) {
            words.set(w.index(), append(w.value(), '!', '!'));
        }
        Fmt.printf("%s from %s\n", words, notice);
    }
}
