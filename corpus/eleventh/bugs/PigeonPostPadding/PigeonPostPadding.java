// Each half of the note should be padded to a full strip, but padding the first half overwrites the second.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PigeonPostPadding {
    static ByteSlice pad(ByteSlice part, int width) {
        return len(part) >= width ? part : appendAll(part, Bytes.repeat(bytes('.'), width - len(part))); // want: StaleAppend
    }

    static void send(ByteSlice note) {
        int half = len(note) / 2;
        println(string(pad(note.to(half), 8))); // want: StaleAppend
        println(string(pad(note.from(half), 8)));
    }

    public static void main(String[] args) {
        send(fromString("home by dusk"));
    }
}
