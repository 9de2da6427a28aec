package dev.goslice.port.emit;

import dev.goslice.port.decide.Ordering;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Range;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Expressions, by kind. */
final class Expressions {
    private final Body body;

    /** The expressions that have been evaluated ahead of their statement. */
    private final Map<Node, Code> evaluated = new HashMap<>();

    Expressions(Body body) {
        this.body = body;
    }

    /** Writes the calls that must run before the rest of a statement. The targets are only written to. */
    void runAhead(List<Node> targets, List<Node> values) {
        for (Node operation : Ordering.ahead(targets, values, body.variables, body.pass.known.writes)) {
            evaluated.remove(operation);
            Code value = value(operation);
            evaluated(
                    operation,
                    operation.type() instanceof Type.Tuple
                            ? body.results.keep(value)
                            : body.scope.keep("value", value));
        }
    }

    void evaluated(Node node, Code value) {
        evaluated.put(node.bare(), value);
    }

    boolean isEvaluated(Node node) {
        return evaluated.containsKey(node.bare());
    }

    /** Forgets what was evaluated for a statement, which may be written again elsewhere. */
    void forget(Node statement) {
        evaluated
                .keySet()
                .removeIf(node -> statement.span().contains(node.span().start()));
    }

    /** An expression that is evaluated on its own, as a condition is. */
    Code whole(Node node) {
        runAhead(List.of(), List.of(node));
        return value(node);
    }

    /** The value as a variable of the type would hold it, though perhaps still shared with its source. */
    Code value(Node node, Type wanted) {
        if (node.isNil()) {
            body.types.require(wanted);
            return body.descriptors.zero(wanted);
        }
        Code value = value(node);
        if (wanted.isInterface()
                && node.type() instanceof Type.Pointer
                && body.pass.known.nilness.isPresent(node, body.declaration)) {
            value = value.with(Code.NEVER_NULL);
        }
        return body.conversions.implicit(value, node.type(), wanted);
    }

    /** A value for a new variable or field. */
    Code owned(Node node, Type wanted) {
        return body.conversions.owned(value(node, wanted), wanted);
    }

    /** A string for a parameter that takes Java's strings too. */
    Code text(Node node) {
        return body.constants
                .javaString(node)
                .map(literal -> literal.with(Code.STABLE))
                .orElseGet(() -> value(node));
    }

    Code value(Node expression) {
        Node node = expression.bare();
        Code known = evaluated.get(node);
        if (known != null) {
            return known;
        } else if (node.isConstant()) {
            // The parentheses may be where an untyped constant got its type.
            return body.constants.value(expression.isConstant() ? expression : node);
        } else if (node.isNil()) {
            return Code.nullOf(JavaType.OBJECT);
        }
        if (!(node.type() instanceof Type.Tuple)) {
            body.types.require(node.type());
        }
        if (isFunctionByName(node)) {
            return body.functions.value(
                    node, body.pass.signatures.functionType(node.type().signature()));
        }
        return switch (node.kind()) {
            case COMPOSITE_LIT -> body.literals.value(node);
            case CALL_EXPR -> body.calls.call(node).value();
            case BINARY_EXPR -> body.operators.binary(node);
            case UNARY_EXPR -> unary(node);
            case SLICE_EXPR -> slice(node);
            case TYPE_ASSERT_EXPR ->
                body.conversions.asserted(value(node.x()), node.x().type(), node.type());
            case INDEX_EXPR ->
                node.x().type().isString()
                        ? byteOf(node).in(Range.of(Type.Basic.UINT8))
                        : body.places.of(node).read();
            case IDENT, SELECTOR_EXPR, STAR_EXPR -> body.places.of(node).read();
            default -> throw new Untranslatable("this kind of expression is not translated");
        };
    }

    private Code byteOf(Node indexing) {
        Code text = indexing.x().isConstant() ? null : value(indexing.x());
        Code index = value(indexing.get("Index")).primitive();
        return text != null ? text.invoke("at", JavaType.INT, index) : body.constants.byteOf(indexing.x(), index);
    }

    /** Whether an expression says which code a function value runs. */
    static boolean isFunctionByName(Node node) {
        Node name = node.name();
        return name.names(Symbol.Kind.FUNCTION)
                || name.is(Kind.FUNC_LIT)
                || name.is(Kind.SELECTOR_EXPR) && name.get("Sel").names(Symbol.Kind.METHOD);
    }

    private Code unary(Node node) {
        Node operand = node.x();
        return switch (node.token()) {
            case "!" -> value(operand).negated();
            case "<-" ->
                body.types
                        .fromBox(value(operand).invoke("receive", JavaType.OBJECT), node.type())
                        .with(Code.FRESH);
            case "&" -> {
                body.types.require(operand.type());
                if (operand.is(Kind.STAR_EXPR)) {
                    yield Api.call(Objects.class, "requireNonNull", body.types.of(node.type()), value(operand.x()));
                }
                yield operand.is(Kind.COMPOSITE_LIT)
                        ? allocated(operand.type(), () -> value(operand))
                        : body.places.address(body.places.of(operand));
            }
            default -> Numbers.unary(node.token(), value(operand), node.type());
        };
    }

    /** A pointer to a new variable. */
    Code allocated(Type type, Supplier<Code> initial) {
        JavaType pointer = body.types.of(new Type.Pointer(type));
        Code value = body.conversions.owned(initial.get(), type);
        if (body.types.isOwnAddress(type)) {
            return value.with(Code.NEVER_NULL);
        }
        Code exact = type.isPrimitive() ? body.types.toBox(value, type) : value.cast(body.types.of(type));
        return Api.go("ptr", pointer, exact).with(Code.NEVER_NULL);
    }

    private Code slice(Node node) {
        Type source = node.x().type();
        Code sliced = source.underlying() instanceof Type.Array
                ? body.places.address(body.places.of(node.x()))
                : value(node.x());
        List<Code> bounds = new ArrayList<>();
        for (String part : List.of("Low", "High", "Max")) {
            node.list(part).forEach(bound -> bounds.add(value(bound)));
        }
        if (node.has("Max") && !node.has("Low")) {
            bounds.add(0, Literals.integer(0));
        }
        if (bounds.isEmpty() && !source.dereferenced().isComposite()) {
            return sliced;
        }
        String method = bounds.size() != 1 ? "slice" : node.has("Low") ? "from" : "to";
        return sliced.invoke(method, body.types.of(node.type()), bounds.toArray());
    }
}
