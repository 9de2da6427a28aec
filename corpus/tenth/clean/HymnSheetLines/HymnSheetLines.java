// A finished line is stored and the field is then given a new array, so later words cannot reach it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HymnSheetLines {
    static class Sheet {
        GoSlice<ByteSlice> lines = nil(sliceType(BYTE));
        ByteSlice line = nil(BYTE);
        int width = 13;

        void flush() {
            lines = append(lines, Bytes.trimRight(line, " "));
            line = make(BYTE, 0, width + 1);
        }

        void add(ByteSlice word) {
            if (len(line) > 0 && len(line) + len(word) > width) {
                flush();
            }
            line = append(appendAll(line, word), ' ');
        }
    }

    public static void main(String[] args) {
        Sheet s = new Sheet();
        for (ByteSlice word : Bytes.fields(fromString("we plough the fields and scatter"))) {
            s.add(word);
        }
        s.flush();
        Fmt.printf("%q\n", s.lines);
    }
}
