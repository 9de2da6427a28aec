// Each tag should be kept as it was formatted, but the list holds the scratch buffer itself and every entry reads as the last.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HashtagFormatter {
    private ByteSlice scratch = make(BYTE, 0, 32);

    ByteSlice format(String word) {
        scratch = scratch.to(0).append('#').appendAll(word); // want: StaleAppend
        return scratch;
    }

    public static void main(String[] args) {
        var formatter = new HashtagFormatter();
        GoSlice<ByteSlice> tags = nil(sliceType(BYTE));
        for (String word : strings("rain", "snow", "hail")) {
            ByteSlice tag = formatter.format(word); // want: StaleAppend
            tags = append(tags, tag); // want: StaleAppend
        }
        tags.forEach(tag -> println(string(tag)));
    }
}
