// The buffer is made with a length but cut to zero for every line, and each line is printed before the next.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CoordinateLineBuffer {
    static ByteSlice appendPoint(ByteSlice dst, long x, long y) {
        dst = Strconv.appendInt(dst, x, 10);
        dst = append(dst, ',');
        return Strconv.appendInt(dst, y, 10);
    }

    public static void main(String[] args) {
        ByteSlice buf = make(BYTE, 16);
        for (long x : ints(120, 7, 33)) {
            ByteSlice line = appendPoint(buf.to(0), x, x * x);
            println(string(line));
        }
    }
}
