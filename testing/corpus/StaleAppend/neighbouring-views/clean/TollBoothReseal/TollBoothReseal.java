// The old check byte is read first, and then deliberately replaced by appending the new one to the body.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TollBoothReseal {
    static int checksum(ByteSlice body) {
        int sum = 0;
        for (int i = 0; i < len(body); i++) {
            sum ^= body.at(i);
        }
        return sum;
    }

    static ByteSlice forward(ByteSlice packet) {
        int n = len(packet) - 1;
        ByteSlice body = packet.to(n), trailer = packet.from(n);
        if (trailer.at(0) != checksum(body)) {
            return nil(BYTE);
        }
        body.set(0, body.at(0) - 1);
        return append(body, checksum(body));
    }

    public static void main(String[] args) {
        ByteSlice packet = bytes(3, 40, 17, 3 ^ 40 ^ 17);
        while (len(packet) > 0 && packet.at(0) > 0) {
            packet = forward(packet);
            println(packet);
        }
    }
}
