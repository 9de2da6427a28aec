package dev.goslice.checker.rules;

import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.observers.Victim;
import dev.goslice.checker.symbolic.Cell;
import dev.goslice.checker.symbolic.Obj;
import dev.goslice.checker.symbolic.Slice;
import dev.goslice.checker.symbolic.Splice;
import org.jspecify.annotations.Nullable;

/** What messages call the slices of a path. */
final class Names {
    private Names() {}

    /** The slice that a splice extends, where the expression, if any, stands for it. */
    static String ofOperand(Splice splice, @Nullable Expr subject) {
        if (subject != null) {
            return subject.quoted();
        }
        String field = splice.operand().generation.root.array.fieldName();
        if (field != null) {
            return "'" + field + "'";
        }
        return splice.originSubject() == null
                ? "a slice"
                : splice.originSubject().quoted();
    }

    /** A victim by the place that holds it, or else by its variable; if possible, not by the name that is taken. */
    static String of(Victim victim, String taken) {
        Slice slice = victim.slice();
        Cell cell = victim.cell();
        if (cell != null && cell.key() instanceof String field) {
            return "'" + Keys.memberName(field) + "'";
        }
        if (cell != null && cell.holder() != null) {
            return "a slice kept in " + cell.holder().quoted();
        }
        Expr name = victim.name();
        if (name == null || slice.label != null && name.quoted().equals(taken)) {
            name = slice.label;
        }
        if (cell == null && name != null) {
            return name.quoted();
        }
        String field = slice.canonical() instanceof Obj found ? found.fieldName() : null;
        return field != null ? "'" + field + "'" : cell != null ? "a slice that was kept" : "an earlier result";
    }
}
