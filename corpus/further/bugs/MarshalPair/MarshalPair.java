// The key and the value should be encoded separately, but both are encoded into one scratch buffer and compare equal.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MarshalPair {
    interface Marshaler {
        ByteSlice appendTo(ByteSlice dst);
    }

    record Id(long n) implements Marshaler {
        @Override
        public ByteSlice appendTo(ByteSlice dst) {
            return append(dst, 'i', n); // want: StaleAppend
        }
    }

    static void put(Marshaler key, Marshaler value) {
        ByteSlice scratch = make(BYTE, 0, 32);
        ByteSlice k = key.appendTo(scratch);
        ByteSlice v = value.appendTo(scratch); // want: StaleAppend
        println(k, v, Bytes.equal(k, v));
    }

    public static void main(String[] args) {
        put(new Id(1), new Id(2));
    }
}
