// The roll should begin with the checksum of its notes, but the reserved bytes are in the array that the writer outgrew.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PianolaRollChecksum {
    static class Writer {
        ByteSlice buf = nil(BYTE);

        ByteSlice reserve(int n) {
            buf = appendAll(buf, make(BYTE, n));
            return buf.from(len(buf) - n);
        }

        void note(int key, int beats) {
            buf = append(buf, key, beats); // want: StaleAlias
        }
    }

    static ByteSlice punch(ByteSlice keys) {
        Writer w = new Writer();
        ByteSlice check = w.reserve(2);
        int sum = 0;
        for (byte key : keys) {
            w.note(key & 0xFF, 1); // want: StaleAlias
            sum += key & 0xFF;
        }
        copy(check, bytes(sum >> 8, sum & 0xFF)); // want: StaleAlias
        return w.buf;
    }

    public static void main(String[] args) {
        println(punch(bytes(60, 64, 67, 72, 76)));
    }
}
