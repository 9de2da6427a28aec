package dev.goslice.checker.rules;

import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.observers.Collision;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.symbolic.Cell;
import dev.goslice.checker.symbolic.Slice;
import dev.goslice.checker.symbolic.Splice;
import org.jspecify.annotations.Nullable;

/** Passing an expression through {@code Slices.clip} or {@code Slices.clone}, which parts two slices that collide. */
record Remedy(Expr expression, String function) {
    /** Clipping the operand of {@code s = append(s, x)} would copy it each time, so that case is mended elsewhere. */
    static @Nullable Remedy of(Collision collision) {
        Splice splice = collision.splice();
        Slice operand = splice.operand();
        Slice victim = collision.victim().slice();
        Cell cell = collision.victim().cell();
        boolean byCall = !splice.isDirect() && !splice.isBlamedOnOrigin();
        // A view that runs over into its neighbour would run over any other neighbour too.
        boolean spills =
                !byCall && !victim.offset.equals(operand.offset) && !operand.derivesFrom(victim) && cell != null;
        if (collision.fate() == Collision.Fate.SHARED
                || spills
                || !splice.replacesOperand() && (!byCall || splice.subject() != null)) {
            return ofOperand(splice);
        }
        if (!byCall && operand.cut != null && operand.length().isZero() && !splice.isBlamedOnOrigin()) {
            return new Remedy(operand.cut, "clip");
        }
        if (cell != null && cell.capture() != null && (cell.time() < splice.time() || victim.born >= splice.time())) {
            return new Remedy(cell.capture(), "clone");
        }
        if (!splice.has(Step.IN_LOOP) && splice.subject() != null) {
            return ofOperand(splice);
        }
        if (victim.maker != null
                && victim.isMakersValue
                && cell == null
                && (byCall || !victim.accumulates() && !operand.derivesFrom(victim))) {
            return new Remedy(victim.maker, "clone");
        }
        return operand.cut == null || byCall ? null : new Remedy(operand.cut, "clip");
    }

    private static @Nullable Remedy ofOperand(Splice splice) {
        Expr subject = splice.isBlamedOnOrigin() ? splice.originSubject() : splice.subject();
        Slice operand = splice.operand();
        boolean cutByCallee =
                !splice.isDirect() && !splice.isBlamedOnOrigin() && operand.cutFrom != null && operand.cut == null;
        return subject == null ? null : new Remedy(subject, cutByCallee || !splice.isAppend() ? "clone" : "clip");
    }
}
