// The popped operands are a view of the stack, but they are used up before the result is pushed over them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TillRollPostfix {
    static class Till {
        LongSlice stack = nil(INT);

        LongSlice pop(int n) {
            int rest = len(stack) - n;
            LongSlice operands = stack.from(rest);
            stack = stack.to(rest);
            return operands;
        }

        void key(int k) {
            switch (k) {
                case '+' -> {
                    LongSlice xs = pop(2);
                    stack = append(stack, xs.at(0) + xs.at(1));
                }
                case '~' -> {
                    LongSlice xs = pop(2);
                    stack = append(stack, xs.at(1), xs.at(0));
                }
                default -> stack = append(stack, k - '0');
            }
        }
    }

    public static void main(String[] args) {
        Till t = new Till();
        for (byte k : fromString("934+~")) {
            t.key(k & 0xFF);
        }
        println(t.stack);
    }
}
