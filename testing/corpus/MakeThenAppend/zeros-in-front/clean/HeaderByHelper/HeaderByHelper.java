// The made length is a header that a helper fills in before the body is appended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HeaderByHelper {
    static void putShort(ByteSlice dst, int v) {
        dst.set(0, v >> 8);
        dst.set(1, v & 255);
    }

    static ByteSlice message(ByteSlice body) {
        ByteSlice out = make(BYTE, 2);
        putShort(out, len(body));
        return appendAll(out, body);
    }

    public static void main(String[] args) {
        println(message(bytes(7, 8, 9)));
    }
}
