// Closing the chunk should fill in its note count, but the slot kept in a field points into the array the output has outgrown.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CarillonTrackChunk {
    static class Writer {
        ByteSlice out = nil(BYTE), count = nil(BYTE);

        void begin(int kind) {
            out = append(out, kind, 0);
            count = out.from(len(out) - 1);
        }

        void note(int pitch, int beats) {
            out = append(out, pitch, beats);
        }

        void end(int notes) {
            count.set(0, notes); // want: StaleAlias
        }
    }

    public static void main(String[] args) {
        Writer w = new Writer();
        w.begin(1);
        ByteSlice tune = bytes(64, 60, 62, 55);
        for (byte pitch : tune) {
            w.note(pitch & 0xFF, 2); // want: StaleAlias
        }
        w.end(len(tune)); // want: StaleAlias
        println(w.out);
    }
}
