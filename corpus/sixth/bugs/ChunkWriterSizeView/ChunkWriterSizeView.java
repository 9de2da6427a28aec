// The chunk's size should be patched into its header, but the saved view is of the array that the body outgrew.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ChunkWriterSizeView {
    static class Writer {
        private ByteSlice out = make(BYTE, 0, 8);
        private ByteSlice size = nil(BYTE);
        private int start;

        void begin(int tag) {
            out = append(out, tag, 0);
            start = len(out);
            size = out.from(start - 1);
        }

        void write(String text) {
            out = appendAll(out, text); // want: StaleAlias
        }

        void end() {
            size.set(0, len(out) - start); // want: StaleAlias
        }
    }

    public static void main(String[] args) {
        Writer w = new Writer();
        w.begin(7);
        for (String text : strings("abcd", "efgh")) {
            w.write(text); // want: StaleAlias
        }
        w.end(); // want: StaleAlias
        println(w.out.to(2), len(w.out));
    }
}
