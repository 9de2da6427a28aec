package dev.goslice.port.decide;

import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Selection;
import dev.goslice.port.go.Symbol;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Which methods can be called on nil, which Java's instance methods cannot, and which functions never return it. */
public final class Nilness {
    private final Predicate<Symbol> isOpaque;
    private final Map<Symbol, Boolean> acceptsNil = new HashMap<>();
    private final Map<Symbol, Boolean> neverNil = new HashMap<>();

    public Nilness(Predicate<Symbol> isOpaque) {
        this.isOpaque = isOpaque;
    }

    /** Whether a method tests its pointer receiver, replaces it, or has no need to follow it. */
    public boolean acceptsNil(Symbol method) {
        if (!method.hasPointerReceiver() || isOpaque.test(method)) {
            return false;
        }
        // Methods that only call each other never get to follow the receiver.
        Boolean known = acceptsNil.putIfAbsent(method, true);
        if (known == null) {
            known = examine(method.declaration());
            acceptsNil.put(method, known);
        }
        return known;
    }

    private boolean examine(Node declaration) {
        List<Node> names = declaration.get("Recv").get("List").list("Names");
        if (names.isEmpty() || names.get(0).isBlank() || !declaration.has("Body")) {
            return true;
        }
        Symbol receiver = names.get(0).symbol();
        Node body = declaration.get("Body");
        return body.anyMatch(node -> tests(node, receiver)) || !body.anyMatch(node -> follows(node, receiver));
    }

    private static boolean tests(Node node, Symbol receiver) {
        return node.is(Kind.BINARY_EXPR)
                        && (node.x().names(receiver) && node.y().isNil()
                                || node.y().names(receiver) && node.x().isNil())
                || node.is(Kind.UNARY_EXPR, "&") && node.x().names(receiver)
                || node.list("Lhs").stream().anyMatch(target -> target.bare().names(receiver));
    }

    private boolean follows(Node node, Symbol receiver) {
        if (!(node.is(Kind.STAR_EXPR) || node.is(Kind.SELECTOR_EXPR))
                || !node.x().names(receiver)) {
            return false;
        }
        return node.is(Kind.STAR_EXPR)
                || !Selection.of(node).path().isEmpty()
                || !acceptsNil(node.get("Sel").symbol());
    }

    /** Whether a function with one result always returns a pointer to something. */
    public boolean neverReturnsNil(Symbol function) {
        if (isOpaque.test(function)) {
            return function.name().startsWith("New");
        }
        Boolean known = neverNil.putIfAbsent(function, false);
        if (known == null) {
            Node declaration = function.declaration();
            known = declaration.has("Body")
                    && declaration.findOwn(node -> node.is(Kind.RETURN_STMT)).stream()
                            .allMatch(exit ->
                                    exit.list("Results").size() == 1 && isPresent(exit.get("Results"), declaration));
            neverNil.put(function, known);
        }
        return known;
    }

    /** Whether a pointer in that declaration is known to point to something. */
    public boolean isPresent(Node expression, Node declaration) {
        Node node = expression.bare();
        if (node.is(Kind.UNARY_EXPR, "&") || node.builtin().equals("new")) {
            return true;
        }
        if (node.isCall()) {
            Node name = node.get("Fun").name();
            return name.names(Symbol.Kind.FUNCTION) && neverReturnsNil(name.symbol());
        }
        if (!node.names(Symbol.Kind.VARIABLE) || !node.symbol().isLocal()) {
            return false;
        }
        Symbol variable = node.symbol();
        Predicate<Node> setsIt = each ->
                each.list("Lhs").stream().anyMatch(target -> target.bare().names(variable));
        return declaration.anyMatch(each -> setsIt.test(each) && each.span().contains(variable.offset()))
                && !declaration.anyMatch(
                        each -> each.is(Kind.UNARY_EXPR, "&") && each.x().names(variable)
                                || setsIt.test(each)
                                        && (each.list("Lhs").size() > 1
                                                || each.get("Rhs").bare().is(Kind.IDENT)
                                                || !isPresent(each.get("Rhs"), declaration)));
    }
}
