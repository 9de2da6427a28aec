package dev.goslice.port.emit;

import dev.goslice.port.decide.Variables;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Assignments and the declarations of local variables. */
final class Assignments {
    private static final Pattern OPERATION = Pattern.compile(" (<<|>>>?|[-+*/%&|^]) (.*)", Pattern.DOTALL);

    private final Body body;

    Assignments(Body body) {
        this.body = body;
    }

    /** The variables that a statement adds to the block around it. */
    static List<Node> declaredBy(Node statement) {
        if (statement.is(Kind.LABELED_STMT)) {
            return declaredBy(statement.get("Stmt"));
        }
        List<Node> names = new ArrayList<>(statement.list("Lhs"));
        statement
                .list("Decl")
                .forEach(declaration -> declaration.list("Specs").forEach(each -> names.addAll(each.list("Names"))));
        names.removeIf(name -> !name.defines() || name.isBlank() || !name.names(Symbol.Kind.VARIABLE));
        return names;
    }

    void declaration(Node specification) {
        if (specification.has("Values")) {
            assign(specification.list("Names"), specification.list("Values"));
            return;
        }
        for (Node name : specification.list("Names")) {
            Type type = name.symbol().type();
            store(name, body.descriptors.zero(type), type, null);
        }
    }

    void statement(Node node) {
        String token = node.token();
        if (token.equals("=") || token.equals(":=")) {
            assign(node.list("Lhs"), node.list("Rhs"));
        } else {
            update(node, token.substring(0, token.length() - 1));
        }
    }

    private void update(Node node, String operator) {
        boolean step = node.is(Kind.INC_DEC_STMT);
        Node target = node.get(step ? "X" : "Lhs").bare();
        Type type = target.type();
        body.types.require(type);
        List<Node> values = new ArrayList<>(List.of(target));
        values.addAll(node.list("Rhs"));
        body.expressions.runAhead(List.of(), values);
        if (target.is(Kind.INDEX_EXPR)
                && target.x().type().underlying() instanceof Type.MapOf map
                && type.isInteger()
                && (step || operator.equals("+"))) {
            Code counts = body.expressions.value(target.x());
            Code key = body.places.key(target.get("Index"), map.key());
            Code amount =
                    step ? Literals.integer(operator.equals("+") ? 1 : -1) : body.expressions.value(node.get("Rhs"));
            body.line(counts.invoke("add", JavaType.VOID, key, amount.primitive()) + ";");
            return;
        }
        // The place is named twice, once to read and once to write.
        boolean effects = target.anyMatch(part -> part.isCall() || part.isReceive());
        Place place = body.places.of(target, effects ? this::keep : UnaryOperator.identity());
        Code old = place.read();
        Code value = step
                ? Numbers.arithmetic(operator, old, Literals.integer(1), type, " ")
                : body.operators.arithmetic(operator, old, type, node.get("Rhs"), " ");
        String plain = place.writer().apply(value);
        Matcher rest = OPERATION.matcher(
                value.text().startsWith(old.text())
                        ? value.text().substring(old.text().length())
                        : "");
        if (!place.isVariable() || value.unwrapped() != null || !value.type().equals(old.type()) || !rest.matches()) {
            body.line(plain + ";");
        } else if (step) {
            body.line(old + node.token() + ";");
        } else {
            body.line(old + " " + rest.group(1) + "= " + withoutParentheses(rest.group(2)) + ";");
        }
    }

    /** An operand that needed parentheses beside an operator does not after its {@code =}. */
    private static String withoutParentheses(String text) {
        int depth = 0;
        for (int i = 0; i < text.length() - 1; i++) {
            depth += text.charAt(i) == '(' ? 1 : text.charAt(i) == ')' ? -1 : 0;
            if (depth == 0 || text.charAt(i) == '\'' || text.charAt(i) == '"') {
                return text;
            }
        }
        return text.length() > 1 ? text.substring(1, text.length() - 1) : text;
    }

    private Code keep(Code operand) {
        return body.scope.keep(operand.type().isPrimitive() ? "index" : "target", operand);
    }

    private void assign(List<Node> targets, List<Node> values) {
        body.expressions.runAhead(targets, values);
        if (values.size() < targets.size()) {
            spread(targets, values.get(0));
        } else if (isSwap(targets, values)) {
            Node first = targets.get(0).bare();
            Code slice = body.expressions.value(first.x());
            body.line(slice.invoke(
                            "swap",
                            JavaType.VOID,
                            body.expressions.value(first.get("Index")),
                            body.expressions.value(targets.get(1).bare().get("Index")))
                    + ";");
        } else if (areIndependent(targets, values)) {
            for (int i = 0; i < targets.size(); i++) {
                assign(targets.get(i), values.get(i));
            }
        } else {
            List<Consumer<Code>> stores =
                    targets.stream().map(target -> storer(target, this::keep)).toList();
            List<Code> kept = new ArrayList<>();
            for (int i = 0; i < targets.size(); i++) {
                Type type = targets.get(i).isBlank()
                        ? values.get(i).type()
                        : targets.get(i).type();
                kept.add(body.scope.keep("next", body.expressions.owned(values.get(i), type)));
            }
            for (int i = 0; i < targets.size(); i++) {
                stores.get(i).accept(kept.get(i));
            }
        }
    }

    private void assign(Node target, Node value) {
        if (target.isBlank()) {
            body.statements.discard(value);
        } else if (body.scope.isNew(target)) {
            body.scope.declare(target.symbol(), body.expressions.value(value, target.type()), value);
        } else {
            Place place = body.places.of(target);
            body.line(place.writer().apply(body.expressions.value(value, place.type())) + ";");
        }
    }

    private void spread(List<Node> targets, Node several) {
        if (targets.stream().allMatch(Node::isBlank) && several.bare().isCall()) {
            body.statements.discard(several);
            return;
        }
        boolean entangled = targets.stream()
                .anyMatch(target -> !target.bare().is(Kind.IDENT)
                        && target.anyMatch(part -> part.isCall()
                                || part.hasSymbol()
                                        && targets.stream()
                                                .anyMatch(other -> other.bare().names(part.symbol()))));
        List<Consumer<Code>> stores = targets.stream()
                .map(target -> storer(target, entangled ? this::keep : UnaryOperator.identity()))
                .toList();
        List<Type> types = Results.types(several);
        // One result of several needs no variable to hold them all.
        boolean single = several.bare().isCall()
                && targets.stream().filter(target -> !target.isBlank()).count() == 1;
        List<Code> parts = single
                ? body.results.parts(body.expressions.value(several), types)
                : body.results.of(several, !targets.get(0).isBlank());
        if (targets.stream().allMatch(Node::isBlank)) {
            body.statements.unused(parts.get(1));
        }
        for (int i = 0; i < targets.size(); i++) {
            if (!targets.get(i).isBlank()) {
                stores.get(i)
                        .accept(body.conversions.implicit(
                                parts.get(i), types.get(i), targets.get(i).type()));
            }
        }
    }

    /** Evaluates a target's operands now, and stores into it later. */
    private Consumer<Code> storer(Node target, UnaryOperator<Code> operand) {
        if (target.isBlank()) {
            return value -> {};
        } else if (body.scope.isNew(target)) {
            return value -> body.scope.declare(target.symbol(), value, null);
        }
        Place place = body.places.of(target, operand);
        return value -> body.line(place.writer().apply(value) + ";");
    }

    /** Gives a value of that type to a target, which it may declare. The source is where the value lies. */
    void store(Node target, Code value, Type type, @Nullable Node source) {
        if (target.isBlank()) {
            return;
        }
        Code converted = body.conversions.implicit(value, type, target.type());
        if (body.scope.isNew(target)) {
            body.scope.declare(target.symbol(), converted, source);
        } else {
            body.line(body.places.of(target).writer().apply(converted) + ";");
        }
    }

    private boolean isSwap(List<Node> targets, List<Node> values) {
        if (targets.size() != 2 || !targets.stream().allMatch(Assignments::isSliceElement)) {
            return false;
        }
        return same(targets.get(0).x(), targets.get(1).x())
                && same(targets.get(0), values.get(1))
                && same(targets.get(1), values.get(0));
    }

    private static boolean isSliceElement(Node node) {
        return node.is(Kind.INDEX_EXPR)
                && node.x().type().underlying() instanceof Type.Slice
                && !node.anyMatch(part -> part.isCall() || part.isReceive());
    }

    private boolean same(Node first, Node second) {
        return body.file.text(first.span()).equals(body.file.text(second.span()));
    }

    /** Whether assigning one pair after the other gives what assigning all at once would. */
    private boolean areIndependent(List<Node> targets, List<Node> values) {
        for (int i = 0; i < targets.size(); i++) {
            Node target = targets.get(i);
            if (target.isBlank() || body.scope.isNew(target)) {
                continue;
            }
            Symbol root = Variables.root(target);
            boolean isPrivate = root != null && root.isLocal() && !body.variables.isShared(root);
            for (int j = i + 1; j < targets.size(); j++) {
                List<Node> later = new ArrayList<>(targets.get(j).bare().children());
                later.add(values.get(j));
                for (Node node : later) {
                    boolean mentions = root != null && node.anyMatch(name -> name.names(root));
                    // A panic between the two would show the first assignment to a deferred function.
                    boolean exposed = !isPrivate || body.function().named.contains(root);
                    if (mentions || exposed && node.anyMatch(this::readsMemory)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private boolean readsMemory(Node node) {
        return switch (node.kind()) {
            case IDENT ->
                node.names(Symbol.Kind.VARIABLE)
                        && (node.symbol().isGlobal() || body.variables.isShared(node.symbol()));
            case SELECTOR_EXPR, INDEX_EXPR, STAR_EXPR, CALL_EXPR, SLICE_EXPR, TYPE_ASSERT_EXPR ->
                !node.isConstant() && !node.isType();
            default -> node.isReceive();
        };
    }
}
