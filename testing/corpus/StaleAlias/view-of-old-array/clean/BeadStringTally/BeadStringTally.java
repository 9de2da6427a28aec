// Room for the whole record is reserved first, so the view of its count byte survives the appends that follow.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BeadStringTally {
    static ByteSlice appendBright(ByteSlice dst, ByteSlice beads) {
        dst = Slices.grow(dst, 1 + len(beads));
        dst = append(dst, 0);
        ByteSlice count = dst.from(len(dst) - 1);
        for (int i = 0; i < len(beads); i++) {
            if (beads.at(i) >= 50) {
                dst = append(dst, beads.at(i));
                count.set(0, count.at(0) + 1);
            }
        }
        return dst;
    }

    public static void main(String[] args) {
        ByteSlice out = appendBright(nil(BYTE), bytes(70, 12, 55, 90));
        out = appendBright(out, bytes(61, 62, 3, 64, 65, 66));
        println(out);
    }
}
