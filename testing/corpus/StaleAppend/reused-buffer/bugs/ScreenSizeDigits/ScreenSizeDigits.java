// The size should read 640 by 480, but both numbers are formatted into the same fixed array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ScreenSizeDigits {
    static class Formatter {
        private final GoArray<Byte, ByteSlice> digits = array(BYTE, 20);

        ByteSlice decimal(long n) {
            return Strconv.appendInt(digits.to(0), n, 10); // want: StaleAppend
        }
    }

    static GoString join(ByteSlice width, ByteSlice height) {
        return string(Slices.concat(width, bytes('x'), height));
    }

    public static void main(String[] args) {
        Formatter f = new Formatter();
        println(join(f.decimal(640), f.decimal(480))); // want: StaleAppend
    }
}
