package dev.goslice.checker.flow;

import dev.goslice.checker.summary.Action;
import dev.goslice.checker.summary.Sketch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An {@link Action} while its sketch is being made, before it is known to be needed and has a position. */
final class Draft {
    final Action.Kind kind;
    final List<@Nullable Draft> operands;
    String name = "";
    int flags;

    Sketch.@Nullable Source source;

    /** Whether it may come out of a call, and so be a view of a buffer that somebody else refills. */
    boolean fromCall;

    boolean needed;
    int position;

    Draft(Action.Kind kind, @Nullable Draft... operands) {
        this.kind = kind;
        this.operands = new ArrayList<>(Arrays.asList(operands));
        for (Draft operand : operands) {
            fromCall |= operand != null && operand.fromCall;
        }
        fromCall |= kind == Action.Kind.CALL;
    }

    Draft with(int more) {
        flags |= more;
        return this;
    }

    Draft named(String key) {
        name = key;
        return this;
    }

    /** Whether it matters even if nobody uses its value. */
    boolean hasEffect() {
        return switch (kind) {
            case GLOBALS, JOIN, NEW, ARRAY, UNKNOWN, COPY, POINTER -> false;
            case VIEW -> (flags & (Action.CUT | Action.EMPTY)) != 0;
            case LOAD -> (flags & Action.RANGED) != 0;
            default -> true;
        };
    }
}
