// Each chunk should yield its whole three-byte records, but saving the leftover overwrites the first record returned.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TideGaugeRecords {
    static class Splitter {
        private ByteSlice carry = make(BYTE, 0, 64);

        GoSlice<ByteSlice> records(ByteSlice chunk) {
            ByteSlice data = appendAll(carry, chunk);
            GoSlice<ByteSlice> whole = nil(sliceType(BYTE));
            while (len(data) >= 3) {
                whole = append(whole, data.to(3));
                data = data.from(3);
            }
            carry = appendAll(carry.to(0), data); // want: StaleAppend
            return whole;
        }
    }

    public static void main(String[] args) {
        Splitter s = new Splitter();
        println(s.records(bytes(1, 2, 3, 4)));
        println(s.records(bytes(5, 6, 7, 8, 9, 10, 11)));
    }
}
