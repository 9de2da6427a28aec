package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Expr;
import org.jspecify.annotations.Nullable;

/** A pointer to the struct at an index of a slice's array. */
final class Reference implements Value {
    final Obj target;
    final Slice slice;
    final Linear index;

    /** The loop that varies the index, or 0. */
    final int loopDepth;

    final int takenAt;

    /** The expression that took it. */
    @Nullable
    Expr maker;

    Reference(Obj target, Slice slice, Linear index, int loopDepth, int takenAt) {
        this.target = target;
        this.slice = slice;
        this.index = index;
        this.loopDepth = loopDepth;
        this.takenAt = takenAt;
    }
}
