package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.summary.Step;
import org.jspecify.annotations.Nullable;

/** A step as it happened on one path, with values in place of registers. */
final class Event {
    final Step.Kind kind;
    final @Nullable Value result;
    final Value[] operands;
    String name = "";
    long number;

    @Nullable
    Site site;

    @Nullable
    Site origin;

    @Nullable
    Expr capture;

    /** For an assumption: the facts that it led to. */
    Facts facts = Facts.NONE;

    Event(Step.Kind kind, @Nullable Value result, Value... operands) {
        this.kind = kind;
        this.result = result;
        this.operands = operands;
    }
}
