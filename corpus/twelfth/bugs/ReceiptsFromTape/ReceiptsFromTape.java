// Each receipt should keep its own amounts, but the reused buffer lets the second receipt overwrite the first.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ReceiptsFromTape {
    record Receipt(long number, LongSlice amounts) {}

    static GoSlice<Receipt> receipts(LongSlice tape) {
        GoSlice<Receipt> out = nil(struct(Receipt.class));
        LongSlice amounts = make(INT, 0, 8);
        for (long v : tape) {
            if (v != 0) {
                amounts = append(amounts, v); // want: StaleAppend
                continue;
            }
            out = append(out, new Receipt(len(out) + 1, amounts)); // want: StaleAppend
            amounts = amounts.to(0);
        }
        return out;
    }

    public static void main(String[] args) {
        for (Receipt r : receipts(ints(4, 9, 2, 0, 7, 5, 0))) {
            println(r.number(), r.amounts());
        }
    }
}
