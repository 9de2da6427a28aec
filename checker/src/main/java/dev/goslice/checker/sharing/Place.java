package dev.goslice.checker.sharing;

import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.summary.Action;
import dev.goslice.checker.summary.Sketch;
import org.jspecify.annotations.Nullable;

/**
 * An action of some method.
 *
 * @param operand the argument that is meant, if the action is a call; otherwise {@link Action#NONE}
 */
public record Place(Sketch sketch, int index, int operand) {
    Place(Sketch sketch, int index) {
        this(sketch, index, Action.NONE);
    }

    Action action() {
        return sketch.actions.get(index);
    }

    /** The value of one of the action's operands, unless that is a number, a string or null. */
    @Nullable
    Place input(int position) {
        int value = action().operand(position);
        return value == Action.NONE ? null : new Place(sketch, value);
    }

    /** Null unless the method is being compiled. */
    public @Nullable Site site() {
        Sketch.Source source = sketch.source(index);
        return source == null ? null : source.site();
    }

    /** The expression that is stored, passed or appended to. */
    public @Nullable Expr subject() {
        Sketch.Source source = sketch.source(index);
        if (source == null
                || action().has(Action.INSIDE)
                || action().kind() == Action.Kind.CALL && operand == Action.NONE) {
            return null;
        }
        return source.site().operand(operand == Action.NONE ? source.operand() : operand);
    }

    public boolean isCall() {
        return action().kind() == Action.Kind.CALL;
    }

    // The methods that a record generates are slow to link, and the checker runs in a cold JVM.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Place that && sketch == that.sketch && index == that.index && operand == that.operand;
    }

    @Override
    public int hashCode() {
        return sketch.key.hashCode() * 31 + index;
    }

    @Override
    public String toString() {
        return sketch.key + "@" + index;
    }
}
