// The helper's result is ignored because its four bytes land in the four-byte array that is returned.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BicyclePadlockCode {
    static ByteSlice appendCode(ByteSlice dst, int n) {
        return append(dst, n / 1000 % 10, n / 100 % 10, n / 10 % 10, n % 10);
    }

    static GoArray<Byte, ByteSlice> dials(int n) {
        var code = array(BYTE, 4);
        appendCode(code.slice().to(0), n);
        return code;
    }

    public static void main(String[] args) {
        println(dials(4072));
    }
}
