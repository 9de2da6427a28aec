// Restoring the checkpoint should bring back 4 and 5, but it shares the stack that the addition rewrote.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MachineCheckpoint {
    record Checkpoint(long steps, LongSlice stack) {}

    static class Machine {
        private long steps;
        private LongSlice stack = nil(INT);

        void push(long v) {
            stack = append(stack, v); // want: StaleAppend
            steps++;
        }

        long pop() {
            long v = stack.at(len(stack) - 1);
            stack = stack.to(len(stack) - 1);
            return v;
        }

        Checkpoint save() {
            return new Checkpoint(steps, stack);
        }

        void restore(Checkpoint c) {
            steps = c.steps();
            stack = c.stack();
        }
    }

    public static void main(String[] args) {
        Machine m = new Machine();
        m.push(4);
        m.push(5);
        Checkpoint before = m.save();
        m.push(m.pop() + m.pop()); // want: StaleAppend
        m.restore(before);
        println(m.steps, m.stack);
    }
}
