// Both numbers are formatted into the same fixed array, but each becomes a string before the next is written.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ClockDigits {
    static class Formatter {
        private final GoArray<Byte, ByteSlice> digits = array(BYTE, 20);

        ByteSlice decimal(long n) {
            return Strconv.appendInt(digits.to(0), n, 10);
        }
    }

    public static void main(String[] args) {
        Formatter f = new Formatter();
        GoString hours = string(f.decimal(11));
        GoString minutes = string(f.decimal(45));
        println(hours, minutes);
    }
}
