// The receipt should end with its footer, but the helper's result is ignored.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ReceiptFooter {
    static ByteSlice field(ByteSlice out, String text) {
        return append(appendAll(out, text), '/');
    }

    public static void main(String[] args) {
        ByteSlice receipt = make(BYTE, 0, 32);
        receipt = field(receipt, "soup");
        field(receipt, "thanks"); // want: DiscardedAppend
        println(string(receipt));
    }
}
