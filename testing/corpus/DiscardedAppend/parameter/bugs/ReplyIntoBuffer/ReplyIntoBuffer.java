// The reply should be written into the caller's buffer, but the appends start at its end and the caller reads zeros.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ReplyIntoBuffer {
    static int reply(ByteSlice dst, int code, ByteSlice body) {
        int need = 1 + len(body);
        if (need > len(dst)) {
            return 0;
        }
        ByteSlice w = dst;
        w = w.append(code); // want: DiscardedAppend
        w = w.appendAll(body); // want: DiscardedAppend
        return need;
    }

    public static void main(String[] args) {
        ByteSlice buf = make(BYTE, 8);
        int n = reply(buf, 6, bytes(1, 2, 3));
        println(n, buf.to(n));
    }
}
