// Each packet should be sent with a parity byte, but that byte overwrites the start of the next packet.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RadioPacketParity {
    static void send(ByteSlice packet) {
        int parity = 0;
        for (int i = 0; i < len(packet); i++) {
            parity ^= packet.at(i);
        }
        println(append(packet, parity)); // want: StaleAppend
    }

    public static void main(String[] args) {
        ByteSlice message = bytes(1, 2, 4, 8, 16, 32);
        while (len(message) > 0) {
            int n = Math.min(2, len(message));
            send(message.to(n)); // want: StaleAppend
            message = message.from(n);
        }
    }
}
