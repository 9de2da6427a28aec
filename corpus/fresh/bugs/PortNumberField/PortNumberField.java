// The packet should carry the port, but the result of the encoding helper is dropped.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PortNumberField {
    static ByteSlice putShort(ByteSlice out, int v) {
        return append(out, v >> 8, v & 255);
    }

    public static void main(String[] args) {
        ByteSlice packet = make(BYTE, 0, 8);
        packet = append(packet, 1);
        putShort(packet, 8080); // want: DiscardedAppend
        packet = append(packet, 9);
        println(packet);
    }
}
