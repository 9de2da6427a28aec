// The command should be returned as received, but the rest of the input is moved to the front on top of it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class InboxCompaction {
    static final class Inbox {
        private ByteSlice buf = nil(BYTE);

        public void feed(String data) {
            buf = appendAll(buf, data);
        }

        private void discard(int n) {
            buf = appendAll(buf.to(0), buf.from(n)); // want: StaleAppend
        }

        public ByteSlice command() {
            int end = Bytes.indexByte(buf, ';');
            if (end < 0) {
                return nil(BYTE);
            }
            ByteSlice cmd = buf.to(end);
            discard(end + 1); // want: StaleAppend
            return cmd;
        }
    }

    public static void main(String[] args) {
        Inbox in = new Inbox();
        for (String packet : strings("PING;QU", "IT;")) {
            in.feed(packet);
            for (ByteSlice cmd = in.command(); !cmd.isNil(); cmd = in.command()) {
                println(string(cmd));
            }
        }
    }
}
