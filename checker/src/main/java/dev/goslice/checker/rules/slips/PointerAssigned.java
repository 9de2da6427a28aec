package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Family;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.Sources;

@AutoService(Rule.class)
public final class PointerAssigned extends SlipRule {
    @Override
    public String summary() {
        return "A variable that stands for a pointer is assigned, where Go assigns to what it points at.";
    }

    @Override
    public void inspect(Code code) {
        for (Node assignment : code.claims.trials(code.all(Kind.ASSIGNMENT))) {
            Node variable = assignment.child(0);
            Node declaration = variable.isLocal() ? code.variables.declaration(variable.element()) : null;
            if (declaration == null) {
                continue;
            }
            Node source = Sources.assigned(declaration);
            Node container =
                    source != null && source.isLibraryCall() && source.name().equals("ref") ? source.receiver() : null;
            Node value = assignment.child(1);
            if (container != null && variable.family() == Family.SLICE) {
                if (value.isLibraryCall()
                        && !value.name().equals("ref")
                        && !code.variables.readsOf(assignment).isEmpty()
                        && !isStoredBack(code, variable)) {
                    code.report(
                            this,
                            assignment,
                            "ref gives a slice's header and no pointer to it, so " + container.quoted()
                                    + " does not see this; store " + variable.quoted()
                                    + " back with set, or use elementPtr");
                }
            } else if ((container != null || declaration.parent.kind == Kind.METHOD)
                    && code.structs.isMutableValue(variable)
                    && (value.kind == Kind.NEW_CLASS || value.isLibraryCall() || value.isLocal())
                    && !isCopyOf(value, variable)
                    && code.variables.readsOf(assignment).isEmpty()
                    && code.variables.definitions(variable.element()).size() == 2) {
                code.report(
                        this,
                        assignment,
                        "this points " + variable.quoted()
                                + " elsewhere and is never read, where Go's *p = v overwrites the value; use assign(p, v)");
            }
        }
    }

    /** {@code p = copyOf(p)} is how a method takes a struct by value. */
    private static boolean isCopyOf(Node value, Node variable) {
        return value.isLibraryCall()
                && value.operands().size() == 1
                && value.operands().get(0).element() == variable.element();
    }

    private static boolean isStoredBack(Code code, Node variable) {
        for (Node read : code.variables.uses(variable.element())) {
            if (read.parent.isLibraryCall() && read.parent.name().equals("set") && !read.isFirstChild()) {
                return true;
            }
        }
        return false;
    }
}
