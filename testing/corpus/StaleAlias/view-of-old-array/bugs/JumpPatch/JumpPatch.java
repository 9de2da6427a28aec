// The jump should be patched with the address after the body, but the patch goes to the array the code has outgrown.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class JumpPatch {
    static LongSlice compile(LongSlice body) {
        LongSlice code = ints(90, 0);
        LongSlice operand = code.from(1);
        for (long op : body) {
            code = code.append(op); // want: StaleAlias
        }
        operand.set(0, len(code)); // want: StaleAlias
        return code;
    }

    public static void main(String[] args) {
        println(compile(ints(11, 12, 13)));
    }
}
