// The made length reserves a header, which a helper fills in once the readings have been appended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WeatherBuoyPacket {
    static final int HEADER_SIZE = 2;

    static void stamp(ByteSlice packet) {
        long sum = 0;
        for (byte b : packet.from(HEADER_SIZE)) {
            sum += b & 0xFF;
        }
        packet.set(0, len(packet) - HEADER_SIZE);
        packet.set(1, sum % 251);
    }

    static ByteSlice encode(LongSlice readings) {
        ByteSlice packet = make(BYTE, HEADER_SIZE);
        for (long r : readings) {
            packet = append(packet, r / 256, r % 256);
        }
        stamp(packet);
        return packet;
    }

    public static void main(String[] args) {
        println(encode(ints(1013, 998)));
    }
}
