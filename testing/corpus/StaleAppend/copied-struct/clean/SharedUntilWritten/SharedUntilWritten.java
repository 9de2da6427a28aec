// A snapshot shares the stack's array, and a flag makes the next push clone it first.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SharedUntilWritten {
    static final class Stack {
        private LongSlice items = nil(INT);
        private boolean shared;

        public LongSlice snapshot() {
            shared = true;
            return items;
        }

        private void own() {
            if (shared) {
                items = Slices.clone(items);
                shared = false;
            }
        }

        public void push(long v) {
            own();
            items = append(items, v);
        }

        public long pop() {
            long v = items.at(len(items) - 1);
            items = items.to(len(items) - 1);
            return v;
        }
    }

    public static void main(String[] args) {
        Stack s = new Stack();
        for (long v = 1; v <= 3; v++) {
            s.push(v);
        }
        LongSlice before = s.snapshot();
        s.push(s.pop() + s.pop());
        println(before, s.items);
    }
}
