// The format starts with four reserved zero bytes, which make supplies along with room for the rest.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ZeroPreamble {
    static final int RESERVED = 4;

    public static void main(String[] args) {
        ByteSlice magic = bytes(68, 73);
        ByteSlice body = bytes(1, 2, 3);
        var file = Go.make(BYTE, RESERVED, RESERVED + len(magic) + len(body));
        file = Go.appendAll(file, magic);
        file = Go.appendAll(file, body);
        println(file);
    }
}
