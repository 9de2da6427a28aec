// The skip should be patched to point past the notes, but the operand's view belongs to the array the roll has outgrown.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PianolaSkipPatch {
    static final long OP_SKIP = 1, OP_NOTE = 2;

    static class Roll {
        LongSlice code = nil(INT);

        LongSlice emit(long op, long operand) {
            code = append(code, op, operand); // want: StaleAlias
            return code.from(len(code) - 1);
        }

        void optional(LongSlice notes) {
            LongSlice target = emit(OP_SKIP, -1);
            for (long n : notes) {
                emit(OP_NOTE, n); // want: StaleAlias
            }
            target.set(0, len(code)); // want: StaleAlias
        }
    }

    public static void main(String[] args) {
        Roll r = new Roll();
        r.optional(ints(60, 64, 67));
        println(r.code);
    }
}
