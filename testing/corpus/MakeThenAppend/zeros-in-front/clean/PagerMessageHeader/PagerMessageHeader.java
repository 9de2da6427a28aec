// The made length reserves the header, which a helper fills in once the text has been appended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PagerMessageHeader {
    static final int HEADER_SIZE = 3;

    static void seal(ByteSlice frame, int channel) {
        int n = len(frame) - HEADER_SIZE;
        frame.set(0, channel);
        frame.set(1, n >> 8);
        frame.set(2, n);
    }

    static ByteSlice encode(int channel, GoSlice<String> words) {
        ByteSlice frame = make(BYTE, HEADER_SIZE);
        for (String w : words) {
            frame = appendAll(frame, w);
        }
        seal(frame, channel);
        return frame;
    }

    public static void main(String[] args) {
        println(encode(9, strings("ward", "6")));
    }
}
