// The row should read Elm Row,2,0,3, but the digits are formatted into a result that is thrown away.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MilkRoundLedger {
    static ByteSlice appendRow(ByteSlice dst, String street, LongSlice pints) {
        dst = appendAll(dst, street);
        for (long n : pints) {
            dst = append(dst, ',');
            Strconv.appendInt(dst, n, 10); // want: DiscardedAppend
        }
        return dst;
    }

    public static void main(String[] args) {
        println(string(appendRow(nil(BYTE), "Elm Row", ints(2, 0, 3))));
    }
}
