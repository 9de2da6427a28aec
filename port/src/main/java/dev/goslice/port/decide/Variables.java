package dev.goslice.port.decide;

import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Selection;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a top-level declaration does with each of its local variables. */
public final class Variables {
    private final Map<Symbol, List<Node>> assignments = new HashMap<>();
    private final Set<Symbol> changedInPlace = new HashSet<>();
    private final Set<Symbol> addressed = new HashSet<>();
    private final Set<Symbol> captured = new HashSet<>();
    private final Set<Symbol> used = new HashSet<>();

    public Variables(Node declaration) {
        visit(declaration, declaration, declaration);
    }

    /** Whether it gets a new value after its declaration. */
    public boolean isAssigned(Symbol variable) {
        return assignments.containsKey(variable);
    }

    /** The statements that give it a new value. */
    public List<Node> assignments(Symbol variable) {
        return assignments.getOrDefault(variable, List.of());
    }

    /** Whether a field or element of it is written, or could be through its address. */
    public boolean isChangedInPlace(Symbol variable) {
        return changedInPlace.contains(variable) || addressed.contains(variable);
    }

    public boolean isAddressed(Symbol variable) {
        return addressed.contains(variable);
    }

    /** Whether code that becomes a lambda uses it. */
    public boolean isCaptured(Symbol variable) {
        return captured.contains(variable);
    }

    /** Whether other code than its own function's may read or write it. */
    public boolean isShared(Symbol variable) {
        return isAddressed(variable) || isCaptured(variable);
    }

    public boolean isUsed(Symbol variable) {
        return used.contains(variable);
    }

    /** Records an assignment that only the translation makes. */
    public void assign(Symbol variable, Node statement) {
        assignments.computeIfAbsent(variable, key -> new ArrayList<>()).add(statement);
    }

    /** Records that only the translation puts its uses into a lambda. */
    public void capture(Symbol variable) {
        captured.add(variable);
    }

    /** The closure is the innermost code that becomes a lambda or method, and the function the innermost Go function. */
    private void visit(Node node, Node closure, Node function) {
        switch (node.kind()) {
            case IDENT -> {
                if (node.names(Symbol.Kind.VARIABLE) && node.symbol().isLocal() && !node.defines()) {
                    use(node.symbol(), closure);
                }
            }
            case ASSIGN_STMT -> node.list("Lhs").forEach(target -> write(target, node));
            case INC_DEC_STMT -> write(node.x(), node);
            case RANGE_STMT -> {
                node.list("Key").forEach(target -> write(target, node));
                node.list("Value").forEach(target -> write(target, node));
            }
            case RETURN_STMT -> {
                if (node.has("Results")) {
                    results(function).forEach(result -> returned(result, node, closure, function));
                }
            }
            default -> {
                Node place = addressedBy(node);
                Symbol root = place == null ? null : root(place);
                if (root != null) {
                    addressed.add(root);
                }
            }
        }
        for (Node child : node.children()) {
            if (child.is(Kind.FUNC_LIT)) {
                visit(child, child, child);
            } else if (rangesOverFunction(node) && child != node.get("X")) {
                visit(child, node, function);
            } else {
                visit(child, closure, function);
            }
        }
    }

    private void returned(Symbol result, Node statement, Node closure, Node function) {
        boolean seenLater =
                function.anyMatch(node -> node.is(Kind.FUNC_LIT) && node.anyMatch(name -> name.names(result)));
        if (seenLater || closure != function) {
            assign(result, statement);
            use(result, closure);
        }
    }

    private void use(Symbol variable, Node closure) {
        used.add(variable);
        if (!closure.span().contains(variable.offset())) {
            captured.add(variable);
        }
    }

    private void write(Node target, Node statement) {
        Symbol root = target.defines() ? null : root(target);
        if (root != null && target.bare().is(Kind.IDENT)) {
            assign(root, statement);
        } else if (root != null) {
            changedInPlace.add(root);
        }
    }

    public static boolean rangesOverFunction(Node node) {
        return node.is(Kind.RANGE_STMT) && node.x().type().underlying() instanceof Type.Signature;
    }

    /** A function's named results. */
    public static List<Symbol> results(Node function) {
        List<Symbol> results = new ArrayList<>();
        for (Node list : function.get("Type").list("Results")) {
            list.list("List").forEach(field -> field.list("Names").forEach(name -> results.add(name.symbol())));
        }
        return results;
    }

    /** The place whose address an expression takes, openly or not. */
    static @Nullable Node addressedBy(Node node) {
        if (node.is(Kind.UNARY_EXPR, "&")
                || node.is(Kind.SLICE_EXPR) && node.x().type().underlying() instanceof Type.Array) {
            return node.x();
        }
        if (node.is(Kind.SELECTOR_EXPR)
                && node.get("Sel").names(Symbol.Kind.METHOD)
                && !node.x().isType()) {
            Selection selection = Selection.find(
                            node.x().type(), node.get("Sel").symbol().memberName())
                    .orElse(null);
            return selection != null && selection.needsAddress() && !selection.indirect() ? node.x() : null;
        }
        return null;
    }

    /** The variable that a place is, or is a part of; null if it is reached through a pointer, slice or map. */
    public static @Nullable Symbol root(Node place) {
        Node node = place.name();
        if (node.is(Kind.IDENT)) {
            return node.names(Symbol.Kind.VARIABLE) ? node.symbol() : null;
        }
        boolean part = node.is(Kind.INDEX_EXPR) && node.x().type().underlying() instanceof Type.Array
                || node.is(Kind.SELECTOR_EXPR)
                        && node.get("Sel").names(Symbol.Kind.FIELD)
                        && !Selection.of(node).indirect();
        return part ? root(node.x()) : null;
    }
}
