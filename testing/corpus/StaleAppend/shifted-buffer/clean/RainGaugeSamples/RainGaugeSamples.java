// The whole samples are decoded to numbers before the odd byte is moved to the front of the carry buffer.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RainGaugeSamples {
    static class Decoder {
        ByteSlice carry = make(BYTE, 0, 16);

        LongSlice samples(ByteSlice chunk) {
            ByteSlice data = appendAll(carry, chunk);
            LongSlice values = nil(INT);
            while (len(data) >= 2) {
                values = append(values, data.at(0) << 8 | data.at(1));
                data = data.from(2);
            }
            carry = appendAll(carry.to(0), data);
            return values;
        }
    }

    public static void main(String[] args) {
        Decoder d = new Decoder();
        LongSlice first = d.samples(bytes(0, 9, 1));
        LongSlice second = d.samples(bytes(4, 0, 200, 2));
        println(first, second, d.carry);
    }
}
