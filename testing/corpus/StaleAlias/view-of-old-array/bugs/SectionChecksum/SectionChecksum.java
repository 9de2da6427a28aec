// Closing the section should fill in its checksum, but the slot kept in a field belongs to the array the output has outgrown.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SectionChecksum {
    static class Writer {
        private ByteSlice out = make(BYTE, 0, 2);
        private ByteSlice slot = nil(BYTE);
        private int sum;

        void begin() {
            out = append(out, 0);
            slot = out.from(len(out) - 1);
        }

        void put(int b) {
            out = append(out, b); // want: StaleAlias
            sum += b;
        }

        void end() {
            slot.set(0, sum); // want: StaleAlias
        }
    }

    public static void main(String[] args) {
        Writer w = new Writer();
        w.begin();
        for (int b = 1; b <= 3; b++) {
            w.put(b); // want: StaleAlias
        }
        w.end(); // want: StaleAlias
        println(w.out);
    }
}
