// The reader should return the first message, but it moves the unread bytes over that message before returning it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TideGaugeReader {
    static class Reader {
        private ByteSlice pending = nil(BYTE);

        void feed(String data) {
            pending = appendAll(pending, data);
        }

        ByteSlice next() {
            long end = Slices.index(pending, (byte) ';');
            if (end < 0) {
                return nil(BYTE);
            }
            ByteSlice message = pending.to(end);
            pending = appendAll(pending.to(0), pending.from(end + 1)); // want: StaleAppend
            return message;
        }
    }

    public static void main(String[] args) {
        Reader r = new Reader();
        r.feed("high=41;low=");
        println(string(r.next()));
        r.feed("07;");
        println(string(r.next()));
    }
}
