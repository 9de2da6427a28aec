package dev.goslice.optimizer;

import static org.objectweb.asm.Opcodes.*;

import org.jspecify.annotations.Nullable;

/**
 * How one append uses its frame's 32-byte buffer.
 *
 * @param claim the hook that takes the whole buffer, once in a frame; null if this append never does
 * @param claimed the local that holds the buffer once it is taken, or {@link #UNTRACKED} if nothing will ask
 * @param steps whether Go 1.26 grows the slice through the buffer one size class at a time
 */
record FrameBuffer(@Nullable String claim, int claimed, boolean steps) {
    static final int UNTRACKED = -1;

    private static final String SLICE = HookCalls.SLICE;

    /**
     * Adds code that replaces the slice on the stack with the one to append {@code count} values to.
     *
     * @param goal the local that holds a length the slice will reach unseen, or {@link #UNTRACKED}
     */
    Code addTo(Code code, int count, int goal, HookCalls hooks) {
        if (claim != null && claimed == UNTRACKED) {
            code.constant(count).add(hooks.call("startInFrame", SLICE + "I"));
        } else if (claim != null) {
            pushGoal(code.op(DUP).constant(count), goal)
                    .local(ALOAD, claimed)
                    .add(hooks.call(claim, SLICE + "II" + SLICE))
                    .op(DUP)
                    .local(ALOAD, claimed)
                    .add(hooks.call("either", SLICE + SLICE))
                    .local(ASTORE, claimed)
                    .op(SWAP)
                    .add(hooks.call("either", SLICE + SLICE));
        }
        if (steps) {
            pushGoal(code.constant(count), goal).add(hooks.call("stepInFrame", SLICE + "II"));
        }
        return code;
    }

    private static Code pushGoal(Code code, int goal) {
        return goal == UNTRACKED ? code.constant(0) : code.local(ILOAD, goal);
    }
}
