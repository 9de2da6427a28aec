package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Expr;
import org.jspecify.annotations.Nullable;

/** A pointer to the struct at an index of a slice's array. */
final class Reference implements Value {
    final Obj target;
    final Slice slice;
    final Linear index;

    /** The expression that took it. */
    @Nullable
    Expr maker;

    Reference(Obj target, Slice slice, Linear index) {
        this.target = target;
        this.slice = slice;
        this.index = index;
    }
}
