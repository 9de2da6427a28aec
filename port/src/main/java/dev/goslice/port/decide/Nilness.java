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
    private final Map<Symbol, Boolean> ignoresReceiver = new HashMap<>();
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

    /** Whether a method does nothing with its pointer receiver but call other such methods. */
    public boolean ignoresReceiver(Symbol method) {
        Boolean known = ignoresReceiver.putIfAbsent(method, false);
        if (known == null && acceptsNil(method)) {
            Node declaration = method.declaration();
            int[] uses = {0};
            declaration
                    .list("Body")
                    .forEach(code -> code.walk(node -> {
                        boolean passes = node.is(Kind.SELECTOR_EXPR)
                                && isReceiver(node.x(), declaration)
                                && ignoresReceiver(node.get("Sel").symbol());
                        uses[0] += node.is(Kind.IDENT) && isReceiver(node, declaration) ? 1 : 0;
                        return !passes;
                    }));
            ignoresReceiver.put(method, uses[0] == 0);
        }
        return ignoresReceiver.getOrDefault(method, false);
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

    /** Whether a method may return before it has followed its pointer receiver. */
    public boolean mayReturnFirst(Symbol method) {
        if (!method.hasPointerReceiver() || isOpaque.test(method) || acceptsNil(method)) {
            return false;
        }
        Node declaration = method.declaration();
        Symbol receiver = declaration.get("Recv").get("List").get("Names").symbol();
        for (Node statement : declaration.get("Body").list("List")) {
            boolean[] followed = {false};
            statement.walk(node -> {
                followed[0] |= follows(node, receiver)
                        && (node.is(Kind.STAR_EXPR)
                                || !Selection.of(node).path().isEmpty());
                return !node.is(Kind.BLOCK_STMT);
            });
            if (followed[0] || statement.anyMatch(node -> node.is(Kind.RETURN_STMT))) {
                return !followed[0];
            }
        }
        return true;
    }

    public static boolean isReceiver(Node name, Node declaration) {
        return name.hasSymbol()
                && declaration.has("Recv")
                && declaration
                        .get("Recv")
                        .span()
                        .contains(name.symbol().isLocal() ? name.symbol().offset() : -1);
    }

    /** Whether a pointer is nil, or is a variable that is declared without a value. */
    public static boolean startsAsNil(Node pointer) {
        if (!pointer.names(Symbol.Kind.VARIABLE)) {
            return pointer.isConversion() && pointer.get("Args").isNil();
        }
        Node declaration = pointer.symbol().declaration();
        return declaration.is(Kind.VALUE_SPEC) && !declaration.has("Values");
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
