// Each call should return the next line, but shifting the rest of the buffer down overwrites the line being returned.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FerryRadioLines {
    static class Receiver {
        private ByteSlice buf = nil(BYTE);

        void feed(String chunk) {
            buf = appendAll(buf, chunk);
        }

        ByteSlice next() {
            int end = Bytes.indexByte(buf, '\n');
            if (end < 0) {
                return nil(BYTE);
            }
            ByteSlice line = buf.to(end);
            buf = appendAll(buf.to(0), buf.from(end + 1)); // want: StaleAppend
            return line;
        }
    }

    public static void main(String[] args) {
        Receiver r = new Receiver();
        r.feed("cast off\nhalf ah");
        r.feed("ead\n");
        for (ByteSlice line = r.next(); !line.isNil(); line = r.next()) {
            println(string(line));
        }
    }
}
