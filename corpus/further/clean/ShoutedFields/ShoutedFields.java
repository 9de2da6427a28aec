// The fields of a line are cut with no spare capacity, so extending one cannot reach the next.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ShoutedFields {
    public static void main(String[] args) {
        ByteSlice line = fromString("stop look listen");
        GoSlice<ByteSlice> words = Bytes.fields(line);
        for (int i = 0; i < len(words); i++) {
            words.set(i, appendAll(words.get(i), "!!"));
        }
        println(string(Bytes.join(words, bytes(' '))));
        println(string(line));
    }
}
