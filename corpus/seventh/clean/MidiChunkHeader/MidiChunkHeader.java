// The made length is a header, which a helper fills in on the grown slice after the events are appended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MidiChunkHeader {
    static void putHeader(ByteSlice chunk) {
        chunk.set(0, 'M');
        chunk.set(1, len(chunk) - 2);
    }

    static ByteSlice track(GoSlice<ByteSlice> events) {
        ByteSlice chunk = make(BYTE, 2);
        for (ByteSlice e : events) {
            chunk = appendAll(chunk, e);
        }
        putHeader(chunk);
        return chunk;
    }

    public static void main(String[] args) {
        println(track(sliceOf(sliceType(BYTE), bytes(9, 60), bytes(8, 60))));
    }
}
