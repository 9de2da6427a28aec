package dev.goslice.checker.flow;

import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Instruction;
import org.jspecify.annotations.Nullable;

/**
 * An append, or a call that wraps one, whose result nobody sees.
 *
 * @param takenFrom the call that read the variable's slice out of a map or slice, if it came from one
 */
public record UnseenResult(
        Instruction call, Sink sink, @Nullable Expr takenFrom) {

    /** Where the result ends. */
    public enum Sink {
        NOWHERE,
        VARIABLE,
        PARAMETER,
        LOOP_VARIABLE,
        /** In a variable that the next round of its loop overwrites unread. */
        NEXT_ROUND
    }
}
