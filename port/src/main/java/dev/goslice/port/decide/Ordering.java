package dev.goslice.port.decide;

import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the operations of a statement that Java must run ahead of it. Java works strictly from left to right, while
 * Go's compiler makes the calls first and reads variables afterwards; in {@code append(p.items, p.next())} that shows.
 */
public final class Ordering {
    private final Variables variables;
    private final Writes writes;

    /** The operations that Go runs in the order of the source, and that no later one in the list contains. */
    private final List<Node> operations = new ArrayList<>();

    private final List<Node> ahead = new ArrayList<>();

    private Ordering(Variables variables, Writes writes) {
        this.variables = variables;
        this.writes = writes;
    }

    /** In the order in which to run them. The targets are places that are written but not read. */
    public static List<Node> ahead(List<Node> targets, List<Node> values, Variables variables, Writes writes) {
        Ordering ordering = new Ordering(variables, writes);
        Memory read = new Memory();
        for (Node target : targets) {
            target.bare().children().forEach(operand -> ordering.visit(operand, read));
        }
        values.forEach(value -> ordering.visit(value, read));
        return ordering.ahead;
    }

    /** Adds what an expression reads late, and returns whether it reads or runs anything that a call could affect. */
    private boolean visit(Node node, Memory read) {
        if (node.isConstant() || node.isType() || node.is(Kind.FUNC_LIT)) {
            return false;
        }
        if (isOperation(node)) {
            return visitOperation(node, read);
        }
        boolean sensitive = false;
        for (Node child : node.children()) {
            sensitive |= visit(child, read);
        }
        if (isLoad(node)) {
            read.add(node);
            return true;
        }
        return sensitive;
    }

    private boolean visitOperation(Node node, Memory read) {
        Memory inner = new Memory();
        inner.add(read);
        boolean sensitive = node.isCall() || node.isReceive();
        boolean logical = node.is(Kind.BINARY_EXPR);
        for (Node child : logical ? node.list("X") : node.children()) {
            sensitive |= visit(child, inner);
            if (node.is(Kind.CALL_EXPR)
                    && node.list("Args").contains(child)
                    && child.bare().isCall()
                    && child.type() instanceof Type.Tuple) {
                runAhead();
            }
        }
        if (sensitive || logical) {
            operations.removeIf(earlier -> node.span().contains(earlier.span().start()));
            operations.add(node);
        }
        if (!read.isEmpty() && read.overlaps(logical ? writes.of(node, variable -> false) : writes.ofCall(node))) {
            runAhead();
        }
        return sensitive || logical;
    }

    private void runAhead() {
        ahead.addAll(operations);
        operations.clear();
    }

    private static boolean isOperation(Node node) {
        return node.is(Kind.CALL_EXPR) && !node.isConversion()
                || node.isReceive()
                || node.is(Kind.SLICE_EXPR)
                || node.is(Kind.BINARY_EXPR, "&&")
                || node.is(Kind.BINARY_EXPR, "||");
    }

    private boolean isLoad(Node node) {
        boolean place = node.is(Kind.STAR_EXPR)
                || node.is(Kind.INDEX_EXPR)
                        && node.name() == node
                        && !node.x().type().isString()
                || node.is(Kind.SELECTOR_EXPR) && node.get("Sel").names(Symbol.Kind.FIELD)
                || node.is(Kind.IDENT) && node.names(Symbol.Kind.VARIABLE);
        // Java reads a struct or array only when it copies it or takes a part.
        if (!place || node.type().isComposite()) {
            return false;
        }
        Symbol root = Variables.root(node);
        return root == null
                || root.isGlobal()
                || variables.isAddressed(root)
                || variables.isCaptured(root) && (variables.isAssigned(root) || variables.isChangedInPlace(root));
    }
}
