// The finished word is printed before the rest of the buffer is slid down over it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LighthouseLampSignals {
    public static void main(String[] args) {
        ByteSlice pending = nil(BYTE);
        flashes:
        for (String burst : strings("fo", "g/ro", "cks/sl", "ow/")) {
            pending = appendAll(pending, burst);
            while (true) {
                var cut = Bytes.cut(pending, fromString("/"));
                if (!cut.found()) {
                    continue flashes;
                }
                ByteSlice word = cut.before(), rest = cut.after();
                println(string(word));
                pending = appendAll(pending.to(0), rest);
            }
        }
    }
}
