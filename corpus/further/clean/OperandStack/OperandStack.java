// Popped values are copied out of the stack before a push reuses their slots.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OperandStack {
    static class Stack<T> {
        private GoSlice<T> items;

        Stack(GoType<T> type) {
            items = nil(type);
        }

        void push(T item) {
            items = items.append(item);
        }

        T pop() {
            T top = items.get(len(items) - 1);
            items = items.to(len(items) - 1);
            return top;
        }
    }

    public static void main(String[] args) {
        Stack<String> s = new Stack<>(STRING);
        s.push("a");
        s.push("b");
        String right = s.pop(), left = s.pop();
        s.push("(" + left + "+" + right + ")");
        println(left, right, s.pop());
    }
}
