package dev.goslice.checker.slips;

import com.sun.source.tree.Tree.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** Where the code reckons with {@code null} on purpose, as Java code does for "absent" or "not yet". */
public final class Nulls {
    /** The expressions that are compared with {@code null}. */
    public final List<Node> compared = new ArrayList<>();

    private final Set<@Nullable Element> tested = new HashSet<>();

    Nulls(Code code) {
        for (Node literal : code.all(Kind.NULL_LITERAL)) {
            if (Operators.equates(literal.parent.kind)) {
                Node value = literal.sibling();
                compared.add(value);
                boolean followed = value.family() != Family.FOREIGN && value.family() != Family.LIBRARY;
                for (Node step : followed ? code.sources.trail(value) : List.of(value)) {
                    tested.add(step.kind == Kind.ASSIGNMENT ? step.child(0).element() : step.element());
                }
            }
        }
        tested.remove(null);
    }

    /** Whether a variable, or a method's result, is marked as nullable or is tested for null somewhere down the line. */
    public boolean isExpectedIn(@Nullable Element holder) {
        return tested.contains(holder) || Classes.isAnnotated(holder, "Nullable");
    }
}
