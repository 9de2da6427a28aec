// The one made element is the first offset, zero, and each later offset is built on the one before.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class QuiltPatchOffsets {
    static class Column {
        private ByteSlice data = nil(BYTE);
        LongSlice offsets;

        Column(int rows) {
            offsets = make(INT, 1, rows + 1);
        }

        void add(String patch) {
            data = appendAll(data, patch);
            offsets = append(offsets, offsets.at(len(offsets) - 1) + len(string(patch)));
        }

        ByteSlice row(int i) {
            return data.slice(offsets.at(i), offsets.at(i + 1));
        }
    }

    public static void main(String[] args) {
        Column c = new Column(3);
        c.add("calico");
        ByteSlice first = c.row(0);
        c.add("tweed");
        c.add("gingham");
        println(c.offsets, string(first), string(c.row(2)));
    }
}
