// The label should read 12-47, but both numbers are formatted into the same scratch bytes before they are joined.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CloakroomPegRange {
    static class Printer {
        private final ByteSlice digits = make(BYTE, 20);

        ByteSlice number(long n) {
            return Strconv.appendInt(digits.to(0), n, 10); // want: StaleAppend
        }

        ByteSlice span(long first, long count) {
            GoSlice<ByteSlice> ends = sliceOf(sliceType(BYTE), number(first), number(first + count - 1)); // want: StaleAppend
            return Bytes.join(ends, fromString("-"));
        }
    }

    public static void main(String[] args) {
        Printer p = new Printer();
        println(string(p.span(12, 36)));
    }
}
