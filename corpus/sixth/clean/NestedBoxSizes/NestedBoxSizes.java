// The writer starts with a zeroed header on purpose, and patches sizes by offset after the body has grown.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class NestedBoxSizes {
    static class Writer {
        private ByteSlice out = make(BYTE, 2);
        private LongSlice starts = nil(INT);

        void begin() {
            starts = append(starts, len(out));
            out = append(out, 0);
        }

        void write(int v) {
            out = append(out, v);
        }

        void end() {
            ByteSlice box = out.from(starts.at(len(starts) - 1));
            starts = starts.to(len(starts) - 1);
            box.set(0, len(box));
        }

        ByteSlice finish() {
            out.set(1, len(out));
            return out;
        }
    }

    public static void main(String[] args) {
        Writer w = new Writer();
        w.begin();
        for (int v = 7; v <= 9; v++) {
            w.begin();
            w.write(v);
            w.end();
        }
        w.end();
        println(w.finish());
    }
}
