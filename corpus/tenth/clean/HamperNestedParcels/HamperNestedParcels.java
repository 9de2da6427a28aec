// The length slot is remembered as an offset, and its view is taken only after the contents are appended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HamperNestedParcels {
    static class Packer {
        ByteSlice buf = nil(BYTE);

        int open() {
            buf = append(buf, 0, 0);
            return len(buf);
        }

        void seal(int start) {
            int size = len(buf) - start;
            ByteSlice slot = buf.slice(start - 2, start);
            slot.set(0, size / 256);
            slot.set(1, size % 256);
        }
    }

    public static void main(String[] args) {
        Packer p = new Packer();
        int outer = p.open();
        for (String item : strings("figs", "stilton")) {
            int inner = p.open();
            p.buf = appendAll(p.buf, item);
            p.seal(inner);
        }
        p.seal(outer);
        println(p.buf);
    }
}
