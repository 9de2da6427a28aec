// The popped operands are a view of the stack, but they are added up before the total is pushed over them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MarketStallTill {
    private LongSlice stack = nil(INT);

    LongSlice pop(long n) {
        long cut = len(stack) - n;
        LongSlice top = stack.from(cut);
        stack = stack.to(cut);
        return top;
    }

    void run(LongSlice keys) {
        for (long key : keys) {
            if (key < 0) {
                LongSlice operands = pop(-key);
                key = 0;
                for (long v : operands) {
                    key += v;
                }
            }
            stack = append(stack, key);
        }
    }

    public static void main(String[] args) {
        var t = new MarketStallTill();
        t.run(ints(100, 3, 4, 5, -3, 8, -2));
        println(t.stack);
    }
}
