// The key buffer is cut back to its prefix for each key, and only immutable strings leave the method.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CloakroomPegKeys {
    static class Keyer {
        private ByteSlice buf;
        private final int prefix;

        Keyer(String room) {
            buf = appendAll(make(BYTE, 0, 64), room);
            buf = append(buf, '/');
            prefix = len(buf);
        }

        GoString key(String peg) {
            buf = appendAll(buf.to(prefix), peg);
            return string(buf);
        }
    }

    public static void main(String[] args) {
        Keyer k = new Keyer("foyer");
        GoString from = k.key("100");
        GoString to = k.key("300");
        println(from, to);
    }
}
