// The message should hold a tag, a length and the name, but the result of the varint helper is dropped and the length is missing.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PigeonRingVarint {
    static ByteSlice putVarint(ByteSlice dst, long v) {
        while (v >= 128) {
            dst = append(dst, v & 127 | 128);
            v >>= 7;
        }
        return append(dst, v);
    }

    static ByteSlice putName(ByteSlice dst, long tag, String name) {
        dst = putVarint(dst, tag);
        putVarint(dst, len(name)); // want: DiscardedAppend
        return appendAll(dst, name);
    }

    public static void main(String[] args) {
        println(putName(nil(BYTE), 300, "Ami"));
    }
}
