// The preamble is filled in before the append that may move the buffer, and is only read afterwards.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ChunkPreamble {
    static ByteSlice chunk(ByteSlice data) {
        ByteSlice buf = make(BYTE, 0, 4);
        buf = append(buf, 1, 0);
        ByteSlice preamble = buf.to(2);
        preamble.set(1, len(data));
        buf = appendAll(buf, data);
        println("preamble", preamble);
        return buf;
    }

    public static void main(String[] args) {
        println(chunk(bytes(5, 6, 7, 8, 9)));
    }
}
