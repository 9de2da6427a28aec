package dev.goslice.port.emit;

import dev.goslice.GoError;
import dev.goslice.port.decide.Facts;
import dev.goslice.port.go.Constant;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Binary operators on every type. */
final class Operators {
    private static final Set<String> ORDERINGS = Set.of("<", "<=", ">", ">=");

    private final Body body;

    Operators(Body body) {
        this.body = body;
    }

    Code binary(Node node) {
        Expressions expressions = body.expressions;
        String operator = node.token();
        Node left = node.get("X");
        Node right = node.get("Y");
        String gap = Layout.gap(node);
        if (operator.equals("&&") || operator.equals("||")) {
            return grouped(left)
                    .binary(
                            operator,
                            body.inline(() -> {
                                expressions.runAhead(List.of(), List.of(right));
                                return grouped(right);
                            }),
                            JavaType.BOOLEAN,
                            gap);
        } else if (operator.equals("==") || operator.equals("!=")) {
            return equality(Operand.of(left), Operand.of(right), operator.equals("=="), gap);
        } else if (ORDERINGS.contains(operator)) {
            Code first = expressions.value(left);
            Code second = expressions.value(right);
            return left.type().isString()
                    ? first.invoke("compareTo", JavaType.INT, second)
                            .binary(operator, Literals.integer(0), JavaType.BOOLEAN)
                    : Numbers.compare(operator, first, second, left.isConstant() ? right.type() : left.type(), gap);
        } else if (node.type().isString()) {
            return concatenation(node);
        }
        return arithmetic(operator, expressions.value(left), node.type(), right, gap);
    }

    /** Parentheses around an && inside an || are kept for the reader. */
    private Code grouped(Node operand) {
        Code value = body.expressions.value(operand);
        return operand.is(Kind.PAREN_EXPR) && operand.bare().is(Kind.BINARY_EXPR, "&&")
                ? Code.of(value.at(Code.PRIMARY), value.type())
                : value;
    }

    /** Also what {@code x op= y} computes. */
    Code arithmetic(String operator, Code left, Type type, Node right, String gap) {
        if (type.isString()) {
            return left.invoke(
                    "concat",
                    Api.GO_STRING,
                    pieces(right).stream().map(body.expressions::text).toArray());
        } else if (!operator.equals("<<") && !operator.equals(">>")) {
            return Numbers.arithmetic(operator, left, body.expressions.value(right), type, gap);
        }
        // A constant count may be written as 1.0, and may be huge.
        Code count = right.constant() instanceof Constant.Whole whole
                        && (!right.type().isInteger() || whole.value().bitLength() > 31)
                ? Literals.integer(
                        whole.value().bitLength() > 31
                                ? Long.SIZE
                                : whole.value().longValue())
                : body.expressions.value(right);
        return Numbers.shift(operator, left, count, type, right.type());
    }

    private Code concatenation(Node node) {
        List<Node> pieces = pieces(node);
        List<Node> rest = pieces.subList(1, pieces.size());
        Code first = body.expressions.value(pieces.get(0));
        return first.invoke(
                "concat",
                Api.GO_STRING,
                body.layout.list(
                        pieces.get(0).span(),
                        rest,
                        node.span().end(),
                        i -> body.expressions.text(rest.get(i)).text()));
    }

    private List<Node> pieces(Node node) {
        List<Node> pieces = new ArrayList<>();
        node.walk(each -> {
            boolean joins = each.is(Kind.PAREN_EXPR)
                    || each.is(Kind.BINARY_EXPR) && !each.isConstant() && !body.expressions.isEvaluated(each);
            return joins || !pieces.add(each);
        });
        return pieces;
    }

    Code equality(Operand left, Operand right, boolean equal, String gap) {
        boolean nilFirst = left.type() == Type.Basic.UNTYPED_NIL || isNil(left);
        if (nilFirst || right.type() == Type.Basic.UNTYPED_NIL || isNil(right)) {
            Operand other = nilFirst ? right : left;
            return isNil(other.as(other.type(), body), other.type(), equal);
        }
        Type type = left.type().isInterface()
                        && !(right.type().isInterface()
                                && Interfaces.methods(right.type()).isEmpty())
                ? left.type()
                : right.type();
        String operator = equal ? "==" : "!=";
        if (type.isInterface()) {
            boolean alike = left.type().equals(right.type());
            Code first = left.as(alike ? type : Type.ANY, body);
            Code second = right.as(alike ? type : Type.ANY, body);
            return alike && (isUnique(left) || isUnique(right))
                    ? first.binary(operator, second, JavaType.BOOLEAN, gap)
                    : signed(Api.go("equalAny", JavaType.BOOLEAN, first, second), equal);
        } else if (type.isString()) {
            return signed(sameString(left, right), equal);
        }
        Code first = left.as(type, body);
        Code second = right.as(type, body);
        if (type.isPrimitive()) {
            return Numbers.compare(operator, first, second, type, gap);
        } else if (type.isComposite()) {
            return signed(Api.go("equal", JavaType.BOOLEAN, first, second), equal);
        } else if (type.underlying() instanceof Type.Pointer
                && body.types.isOwnAddress(type.element())
                && body.types.isStruct(type.element())) {
            return first.binary(operator, second, JavaType.BOOLEAN, gap);
        } else if (type.underlying() instanceof Type.Pointer && type.element().underlying() instanceof Type.Array) {
            return first.binary(operator, second, JavaType.BOOLEAN, gap);
        }
        return signed(Api.call(Objects.class, "equals", JavaType.BOOLEAN, first, second), equal);
    }

    private Code sameString(Operand left, Operand right) {
        boolean swapped = left.node() != null && left.node().isConstant();
        Operand second = swapped ? left : right;
        Code first = (swapped ? right : left).as(second.type(), body);
        Code other = second.node() != null ? body.expressions.text(second.node()) : second.as(second.type(), body);
        return other.text().equals("\"\"")
                ? first.invoke("isEmpty", JavaType.BOOLEAN)
                : first.invoke(other.type().equals(JavaType.STRING) ? "is" : "equals", JavaType.BOOLEAN, other);
    }

    private static boolean isNil(Operand operand) {
        return operand.node() != null && operand.node().isNil();
    }

    Code isNil(Code value, Type type, boolean equal) {
        Type underlying = type.underlying();
        return underlying instanceof Type.Slice || underlying instanceof Type.MapOf || underlying instanceof Type.Chan
                ? signed(value.invoke("isNil", JavaType.BOOLEAN), equal)
                : value.standalone().binary(equal ? "==" : "!=", Code.nullOf(value.type()), JavaType.BOOLEAN);
    }

    /** Whether an operand is an error such as io.EOF, which equals only itself. */
    private boolean isUnique(Operand operand) {
        Node name = operand.node() == null ? null : operand.node().name();
        if (name == null || !name.names(Symbol.Kind.VARIABLE) || !name.symbol().isGlobal()) {
            return false;
        }
        Symbol variable = name.symbol();
        if (body.pass.library.variable(variable).isPresent()) {
            // Each error that the library has a variable for is an object of its own.
            return body.types.of(variable.type()).loaded() == GoError.class;
        }
        List<Node> values = variable.declaration().list("Values");
        return values.size() == 1
                && values.get(0).bare().isCall()
                && values.get(0).bare().get("Fun").name().hasSymbol()
                && values.get(0).bare().get("Fun").name().symbol().is("errors", "New")
                && !body.pass.facts.holds(Facts.Kind.ASSIGNED, variable)
                && !body.pass.facts.holds(Facts.Kind.ADDRESSED, variable);
    }

    private static Code signed(Code test, boolean holds) {
        return holds ? test : test.negated();
    }
}
