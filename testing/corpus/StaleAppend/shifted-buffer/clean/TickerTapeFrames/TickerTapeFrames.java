// Frames are consumed from the front and the buffer only grows at its end, so frames handed out earlier stay intact.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TickerTapeFrames {
    static class Tape {
        private ByteSlice unread = nil(BYTE);

        void feed(ByteSlice chunk) {
            unread = appendAll(unread, chunk);
        }

        ByteSlice frame() {
            if (len(unread) == 0 || len(unread) <= unread.at(0)) {
                return nil(BYTE);
            }
            int end = 1 + unread.at(0);
            ByteSlice body = unread.slice(1, end);
            unread = unread.from(end);
            return body;
        }
    }

    public static void main(String[] args) {
        Tape t = new Tape();
        GoSlice<ByteSlice> frames = nil(sliceType(BYTE));
        for (ByteSlice chunk : sliceOf(sliceType(BYTE), bytes(2, 7, 8, 3), bytes(4, 5), bytes(6, 1, 9))) {
            t.feed(chunk);
            for (ByteSlice f = t.frame(); !f.isNil(); f = t.frame()) {
                frames = append(frames, f);
            }
        }
        println(frames);
    }
}
