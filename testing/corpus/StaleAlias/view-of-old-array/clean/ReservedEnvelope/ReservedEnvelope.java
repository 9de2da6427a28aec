// The buffer is made with room for the whole body, so the header view still points into it after the append.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ReservedEnvelope {
    static ByteSlice envelope(ByteSlice body) {
        ByteSlice buf = make(BYTE, 0, 2 + len(body));
        buf = append(buf, 0, 0);
        ByteSlice header = buf.to(2);
        buf = appendAll(buf, body);
        header.set(1, len(body));
        return buf;
    }

    public static void main(String[] args) {
        println(envelope(bytes(4, 5, 6)));
    }
}
