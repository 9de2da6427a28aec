// The made bytes are room for a header, which is filled through a view taken after the last append.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DatagramHeaderLast {
    static final int HEADER = 2;

    static ByteSlice datagram(int kind, GoSlice<String> parts) {
        ByteSlice packet = make(BYTE, HEADER);
        for (String part : parts) {
            packet = appendAll(packet, part);
        }
        ByteSlice header = packet.to(HEADER);
        header.set(0, kind);
        header.set(1, len(packet) - HEADER);
        return packet;
    }

    public static void main(String[] args) {
        println(datagram(4, strings("AB", "CDE")));
    }
}
