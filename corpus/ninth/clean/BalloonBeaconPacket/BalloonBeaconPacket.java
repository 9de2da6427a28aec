// The made length is room for a header, which is filled in through the final slice after the body is appended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BalloonBeaconPacket {
    static final int HEADER_SIZE = 2;

    static class Packet {
        private ByteSlice buf = make(BYTE, HEADER_SIZE);

        void add(int reading) {
            buf = append(buf, reading);
        }

        ByteSlice seal(int kind) {
            ByteSlice header = buf.to(HEADER_SIZE);
            header.set(0, kind);
            header.set(1, len(buf) - HEADER_SIZE);
            return buf;
        }
    }

    public static void main(String[] args) {
        Packet p = new Packet();
        p.add(31);
        p.add(47);
        p.add(58);
        println(p.seal(9));
    }
}
