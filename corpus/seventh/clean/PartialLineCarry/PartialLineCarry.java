// The unread rest is moved to the front of the buffer only after the finished line has been printed.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PartialLineCarry {
    static class Splitter {
        private ByteSlice buf = nil(BYTE);

        void feed(String chunk) {
            buf = appendAll(buf, chunk);
            while (true) {
                int i = Bytes.indexByte(buf, ';');
                if (i < 0) {
                    return;
                }
                ByteSlice line = buf.to(i);
                println(string(line));
                buf = appendAll(buf.to(0), buf.from(i + 1));
            }
        }
    }

    public static void main(String[] args) {
        Splitter s = new Splitter();
        s.feed("up;do");
        s.feed("wn;left;");
    }
}
