// Every seat should get its own code, but all codes are encoded into one buffer and show the last seat.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SeatCodeEncoder {
    static ByteSlice encode(ByteSlice dst, int row, int seat) {
        return append(dst, row, '-', seat); // want: StaleAppend
    }

    public static void main(String[] args) {
        ByteSlice buf = make(BYTE, 0, 16);
        GoSlice<ByteSlice> codes = nil(sliceType(BYTE));
        for (byte seat : fromString("123")) {
            buf = encode(buf.to(0), 'F', seat & 0xFF); // want: StaleAppend
            codes = append(codes, buf); // want: StaleAppend
        }
        for (ByteSlice c : codes) {
            println(string(c));
        }
    }
}
