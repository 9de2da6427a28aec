// The record should end with its length, but the encoder's result is dropped.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class VarintTrailer {
    static ByteSlice putVarint(ByteSlice buf, long n) {
        while (n >= 128) {
            buf = append(buf, (int) (n % 128 + 128) & 0xFF);
            n /= 128;
        }
        return append(buf, (int) (n) & 0xFF);
    }

    public static void main(String[] args) {
        ByteSlice record = make(BYTE, 0, 16);
        record = putVarint(record, 300);
        record = appendAll(record, "ok");
        putVarint(record, len(record)); // want: DiscardedAppend
        println(record);
    }
}
