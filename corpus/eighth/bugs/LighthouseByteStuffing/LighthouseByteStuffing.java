// Each flag byte should become a two-byte escape, but the output is written over the input and overtakes the reader.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LighthouseByteStuffing {
    static final int FLAG = 126, ESCAPE = 125;

    static ByteSlice stuff(ByteSlice frame) {
        ByteSlice out = frame.to(0);
        int i = 0;
        while (i < len(frame)) {
            int b = frame.at(i++);
            if (b == FLAG || b == ESCAPE) {
                out = append(out, ESCAPE, b ^ 32); // want: StaleAppend
            } else {
                out = append(out, b); // want: StaleAppend
            }
        }
        return out;
    }

    public static void main(String[] args) {
        println(stuff(bytes(1, FLAG, 2, 3, 4)));
    }
}
