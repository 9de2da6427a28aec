// The made length is a header, which is filled in through the grown slice once the body is known.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WeatherBuoyPacketAgain {
    static final int HEADER_LEN = 2;

    static void seal(ByteSlice header, int size) {
        header.set(0, 'W');
        header.set(1, size);
    }

    static ByteSlice packet(LongSlice waves) {
        ByteSlice p = make(BYTE, HEADER_LEN);
        for (long w : waves) {
            p = append(p, (byte) w);
        }
        seal(p.to(HEADER_LEN), len(p) - HEADER_LEN);
        return p;
    }

    public static void main(String[] args) {
        println(packet(ints(12, 30, 18)));
    }
}
