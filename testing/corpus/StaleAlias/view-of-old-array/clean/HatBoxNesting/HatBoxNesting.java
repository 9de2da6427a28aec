// Open boxes are remembered by offset, and the view for each length is taken after the contents have been appended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HatBoxNesting {
    static class Packer {
        ByteSlice out = nil(BYTE);
        LongSlice open = nil(INT);

        void begin(int tag) {
            out = append(out, tag, 0);
            open = append(open, len(out) - 1);
        }

        void end() {
            int top = len(open) - 1;
            ByteSlice box = out.from(open.at(top));
            open = open.to(top);
            box.set(0, len(box) - 1);
        }
    }

    public static void main(String[] args) {
        Packer p = new Packer();
        p.begin(1);
        p.begin(2);
        p.out = appendAll(p.out, "fedora");
        p.end();
        p.out = appendAll(p.out, "pin");
        p.end();
        println(p.out);
    }
}
