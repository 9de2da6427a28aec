package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.summary.Step;
import org.jspecify.annotations.Nullable;

/**
 * One execution of an append, insert or delete.
 *
 * @param from the first index it writes
 * @param to the index after the last
 * @param replay the number of the replay that made it, or 0
 * @param flags those of {@link Step}
 * @param site the append, or the call that led to it
 * @param origin the append inside that call, if it is in this file
 * @param anchor the anchor of that append, in whichever file it is
 * @param subject the operand at {@code site} that names the slice
 * @param originSubject the same at {@code origin}
 */
public record Splice(
        Slice operand,
        Linear from,
        Linear to,
        Fit fit,
        int time,
        int replay,
        int flags,
        Site site,
        @Nullable Site origin,
        String anchor,
        @Nullable Expr subject,
        @Nullable Expr originSubject) {

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** Whether the result takes the operand's place, so that the program thinks of the two as one slice. */
    public boolean replacesOperand() {
        return has(Step.REASSIGNS_LOCAL | Step.REASSIGNS_SHARED);
    }

    /** A fork of a field is the fault of the method that makes it, wherever the harm shows. */
    public boolean isBlamedOnOrigin() {
        return has(Step.FORK) && origin != null;
    }

    /** The same splice, as made by the method in which that place is. */
    public Splice madeAt(Site place, @Nullable Expr operandThere) {
        return new Splice(
                operand, from, to, fit, time, replay, flags, place, origin, anchor, operandThere, originSubject);
    }

    public boolean isDirect() {
        return site.equals(origin);
    }

    /** Whether it leaves all the elements of its operand as they are. */
    public boolean isAppend() {
        return from.equals(operand.end);
    }
}
