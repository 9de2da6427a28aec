// Both records should be printed with a closing zero, but the first zero lands on the second record's length.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PigeonPostRecords {
    static class Tape {
        final ByteSlice data;
        int pos;

        Tape(ByteSlice data) {
            this.data = data;
        }

        ByteSlice record() {
            int start = pos + 1;
            pos = start + data.at(pos);
            return data.slice(start, pos);
        }
    }

    static ByteSlice terminated(ByteSlice body) {
        return append(body, 0); // want: StaleAppend
    }

    public static void main(String[] args) {
        Tape t = new Tape(bytes(2, 8, 9, 3, 2, 5, 6));
        while (t.pos < len(t.data)) {
            println(terminated(t.record())); // want: StaleAppend
        }
    }
}
