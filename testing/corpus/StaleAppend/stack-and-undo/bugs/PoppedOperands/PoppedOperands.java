// The popped operands should be traced after the sum is pushed, but the push overwrites the first of them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PoppedOperands {
    static class Stack {
        private LongSlice values = nil(INT);

        void push(long v) {
            values = append(values, v); // want: StaleAppend
        }

        LongSlice pop(int n) {
            LongSlice top = values.from(len(values) - n);
            values = values.to(len(values) - n);
            return top;
        }
    }

    public static void main(String[] args) {
        Stack s = new Stack();
        s.push(3);
        s.push(4);
        LongSlice operands = s.pop(2);
        s.push(operands.at(0) + operands.at(1)); // want: StaleAppend
        println("add", operands, "gives", s.values);
    }
}
