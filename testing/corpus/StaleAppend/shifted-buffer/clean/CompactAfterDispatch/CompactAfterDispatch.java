// Commands are views of the input buffer, which is compacted only after they have been handled.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.function.Consumer;

public class CompactAfterDispatch {
    static class Conn {
        private ByteSlice buf = nil(BYTE);
        private int read;

        private ByteSlice command() {
            int end = Bytes.indexByte(buf.from(read), ';');
            if (end < 0) {
                return nil(BYTE);
            }
            ByteSlice cmd = buf.slice(read, read + end);
            read += end + 1;
            return cmd;
        }

        void receive(String packet, Consumer<ByteSlice> handle) {
            buf = appendAll(buf, packet);
            for (ByteSlice cmd = command(); !cmd.isNil(); cmd = command()) {
                handle.accept(cmd);
            }
            buf = appendAll(buf.to(0), buf.from(read));
            read = 0;
        }
    }

    public static void main(String[] args) {
        Conn c = new Conn();
        for (String packet : strings("PING;ST", "AT;QU", "IT;")) {
            c.receive(packet, cmd -> println(string(cmd)));
        }
    }
}
