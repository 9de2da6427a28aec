// The buffer is made with a length, but every use cuts it back to nothing before appending.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RewoundBeforeUse {
    static class Hex {
        private ByteSlice buf = make(BYTE, 16);

        private void reset() {
            buf = buf.to(0);
        }

        GoString format(long n) {
            reset();
            buf = appendAll(buf, "0x");
            buf = Strconv.appendInt(buf, n, 16);
            return string(buf);
        }
    }

    public static void main(String[] args) {
        Hex hex = new Hex();
        println(hex.format(255), hex.format(4096));
    }
}
