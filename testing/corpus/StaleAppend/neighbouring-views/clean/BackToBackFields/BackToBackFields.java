// The value is encoded into the room that follows the key, so the two share a buffer without overlapping.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BackToBackFields {
    interface Marshaler {
        ByteSlice appendTo(ByteSlice dst);
    }

    record Id(long n) implements Marshaler {
        @Override
        public ByteSlice appendTo(ByteSlice dst) {
            return append(dst, 'i', n);
        }
    }

    static void put(Marshaler key, Marshaler value) {
        ByteSlice k = key.appendTo(make(BYTE, 0, 32));
        ByteSlice v = value.appendTo(k.from(len(k)));
        println(k, v);
    }

    public static void main(String[] args) {
        put(new Id(1), new Id(2));
    }
}
