// The sentence is turned into a string before the rest of the buffer is shifted down over it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TaxiMeterSentences {
    static class Port {
        private ByteSlice buf = nil(BYTE);

        GoSlice<GoString> feed(String chunk) {
            buf = appendAll(buf, chunk);
            GoSlice<GoString> sentences = nil(GO_STRING);
            while (true) {
                int end = Bytes.indexByte(buf, ';');
                if (end < 0) {
                    return sentences;
                }
                ByteSlice raw = buf.to(end);
                sentences = append(sentences, string(raw));
                buf = appendAll(buf.to(0), buf.from(end + 1));
            }
        }
    }

    public static void main(String[] args) {
        Port p = new Port();
        println(p.feed("hired;km=2;fa"));
        println(p.feed("re=7;"));
    }
}
