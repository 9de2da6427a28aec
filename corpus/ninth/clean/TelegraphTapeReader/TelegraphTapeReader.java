// Every message is consumed before the unread bytes are moved to the front of the buffer.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TelegraphTapeReader {
    static class Tape {
        private ByteSlice pending = nil(BYTE);

        void feed(String data) {
            pending = appendAll(pending, data);
            ByteSlice rest = pending;
            while (true) {
                long end = Slices.index(rest, (byte) ';');
                if (end < 0) {
                    break;
                }
                println("message", string(rest.to(end)));
                rest = rest.from(end + 1);
            }
            pending = appendAll(pending.to(0), rest);
        }
    }

    public static void main(String[] args) {
        Tape t = new Tape();
        t.feed("arrive noon;bring ");
        t.feed("hat;stop;");
    }
}
