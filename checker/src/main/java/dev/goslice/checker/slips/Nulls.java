package dev.goslice.checker.slips;

import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.ir.Claim;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Where the code reckons with {@code null} on purpose, as Java code does for "absent" or "not yet". */
public final class Nulls {
    /** The expressions that are compared with {@code null}. */
    public final List<Node> compared = new ArrayList<>();

    private final Set<@Nullable Element> tested = new HashSet<>();

    private final Claims claims;

    Nulls(Code code) {
        this.claims = code.claims;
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
        for (Element holder : tested) {
            claims.show(Claim.Kind.TESTED_FOR_NULL, isSharedHolder(holder) ? holder : null);
        }
    }

    /** Whether a variable, or a method's result, is marked as nullable or is tested for null somewhere down the line. */
    public boolean isExpectedIn(@Nullable Element holder) {
        return tested.contains(holder)
                || Classes.isAnnotated(holder, "Nullable")
                || isSharedHolder(holder) && claims.holds(Claim.Kind.TESTED_FOR_NULL, holder);
    }

    private static boolean isSharedHolder(@Nullable Element holder) {
        if (holder != null && holder.getKind() == ElementKind.PARAMETER) {
            // A lambda's parameter belongs to the method around it, too.
            return holder.getEnclosingElement() instanceof ExecutableElement method
                    && method.getParameters().contains(holder);
        }
        return holder != null && (holder.getKind() == ElementKind.FIELD || holder.getKind() == ElementKind.METHOD);
    }
}
