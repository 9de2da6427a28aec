// The script should store 42 in its second local, but a push has moved the stack away from the view of the locals.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TurnstileScriptLocals {
    static class Vm {
        LongSlice stack = ints(7, 0, 0);

        void run(LongSlice code, int base) {
            LongSlice locals = stack.from(base);
            int pc = 0;
            while (pc < len(code)) {
                long op = code.at(pc), arg = code.at(pc + 1);
                pc += 2;
                if (op == 'p') {
                    stack = append(stack, arg); // want: StaleAlias
                } else {
                    int top = len(stack) - 1;
                    locals.set(arg, stack.at(top)); // want: StaleAlias
                    stack = stack.to(top);
                }
            }
        }
    }

    public static void main(String[] args) {
        Vm m = new Vm();
        m.run(ints('p', 42, 's', 1), 1);
        println(m.stack);
    }
}
