// The slot to patch is remembered as an index, and the view is taken only after the last append.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BranchByOffset {
    static LongSlice compile(LongSlice body) {
        LongSlice code = ints(90, 0);
        int slot = len(code) - 1;
        for (long op : body) {
            code = code.append(op);
        }
        LongSlice operand = code.from(slot);
        operand.set(0, len(code));
        return code;
    }

    public static void main(String[] args) {
        println(compile(ints(11, 12, 13)));
    }
}
