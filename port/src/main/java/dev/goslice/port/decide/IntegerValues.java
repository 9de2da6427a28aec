package dev.goslice.port.decide;

import dev.goslice.port.go.Constant;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Range;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** What an expression can come to, given its variables; and what a test or an index tells of those. */
final class IntegerValues {
    private static final Map<String, String> OPPOSITE =
            Map.of("<", ">=", "<=", ">", ">", "<=", ">=", "<", "==", "!=", "!=", "==");
    private static final Map<String, String> MIRRORED =
            Map.of("<", ">", "<=", ">=", ">", "<", ">=", "<=", "==", "==", "!=", "!=");
    private static final Range SHIFTS = new Range(0, Long.SIZE - 1);

    private final Predicate<Symbol> isFollowed;

    /** Only the variables that pass the test are sure to change nowhere but in plain sight. */
    IntegerValues(Predicate<Symbol> isFollowed) {
        this.isFollowed = isFollowed;
    }

    boolean isFollowed(Node name) {
        return name.is(Kind.IDENT) && name.names(Symbol.Kind.VARIABLE) && isFollowed.test(name.symbol());
    }

    Range of(Node expression, Bindings bindings) {
        Node node = expression.bare();
        Type type = node.type();
        if (!type.isInteger()) {
            return Range.LONG;
        } else if (node.constant() instanceof Constant.Whole whole) {
            return whole.value().bitLength() < Long.SIZE
                    ? Range.exactly(whole.value().longValue())
                    : Range.LONG;
        } else if (isFollowed(node)) {
            return bindings.of(node.symbol());
        }
        return switch (node.kind()) {
            case BINARY_EXPR -> apply(node.token(), of(node.x(), bindings), of(node.y(), bindings), type);
            case UNARY_EXPR ->
                node.token().equals("-") ? apply("-", Range.exactly(0), of(node.x(), bindings), type) : Range.of(type);
            case CALL_EXPR -> inType(ofCall(node, bindings), type);
            default -> Range.of(type);
        };
    }

    private Range ofCall(Node call, Bindings bindings) {
        List<Node> arguments = call.list("Args");
        if (call.isConversion()) {
            return of(arguments.get(0), bindings);
        }
        return switch (call.builtin()) {
            case "len", "cap", "copy" -> Range.LENGTH;
            case "min", "max" ->
                call.type().basic().signed
                        ? arguments.stream()
                                .map(argument -> of(argument, bindings))
                                .reduce(call.builtin().equals("min") ? Range::min : Range::max)
                                .orElseThrow()
                        : Range.LONG;
            default -> StandardResults.of(call, 0);
        };
    }

    static Range apply(String operator, Range left, Range right, Type type) {
        boolean signMatters = List.of("/", "%", ">>").contains(operator);
        if (operator.equals("&^")) {
            return left.isNatural() ? new Range(0, left.high()) : Range.of(type);
        } else if ((operator.equals("<<") || operator.equals(">>")) && !right.within(SHIFTS)
                || signMatters && !type.basic().signed && !(left.isNatural() && right.isNatural())) {
            return Range.of(type);
        }
        return inType(left.apply(operator, right), type);
    }

    /** A value that may not fit wraps around, and could then be any. */
    static Range inType(Range exact, Type type) {
        return exact.within(Range.of(type)) ? exact : Range.of(type);
    }

    /** The bindings once a condition is known to have come out that way. */
    Bindings given(Node condition, boolean outcome, Bindings bindings) {
        Node node = condition.bare();
        if (node.is(Kind.UNARY_EXPR, "!")) {
            return given(node.x(), !outcome, bindings);
        } else if (node.is(Kind.BINARY_EXPR, "&&") || node.is(Kind.BINARY_EXPR, "||")) {
            boolean goesOn = node.token().equals("&&");
            Bindings afterBoth = given(node.y(), outcome, given(node.x(), goesOn, bindings));
            return outcome == goesOn ? afterBoth : afterBoth.or(given(node.x(), outcome, bindings));
        }
        Bindings checked = afterBoundsChecks(node, bindings);
        if (!node.is(Kind.BINARY_EXPR)
                || !node.x().type().isInteger()
                || !node.y().type().isInteger()) {
            return checked;
        }
        String operator = outcome ? node.token() : OPPOSITE.getOrDefault(node.token(), "!=");
        Bindings first = compared(node.x(), operator, node.y(), checked);
        return compared(node.y(), MIRRORED.getOrDefault(operator, "!="), node.x(), first);
    }

    private Bindings compared(Node subject, String operator, Node other, Bindings bindings) {
        Range own = of(subject, bindings);
        Range limit = of(other, bindings);
        boolean signed = subject.type().basic().signed;
        // A long holds the upper half of the unsigned values as negative ones.
        if (!signed && !(limit.isNatural() && (own.isNatural() || operator.startsWith("<")))) {
            return bindings;
        }
        long lowest = signed ? Long.MIN_VALUE : 0;
        Range allowed = switch (operator) {
            case "<" -> new Range(lowest, Math.max(limit.high(), Long.MIN_VALUE + 1) - 1);
            case "<=" -> new Range(lowest, limit.high());
            case ">" -> new Range(Math.min(limit.low(), Long.MAX_VALUE - 1) + 1, Long.MAX_VALUE);
            case ">=" -> new Range(limit.low(), Long.MAX_VALUE);
            case "==" -> limit;
            default -> limit.isExact() ? own.except(limit.low()) : own;
        };
        return confined(subject, allowed, bindings);
    }

    /** The bindings once code has run without a panic, which shows that each of its indices was in range. */
    Bindings afterBoundsChecks(Node code, Bindings bindings) {
        if (code.is(Kind.FUNC_LIT) || code.isConstant() || code.isType()) {
            return bindings;
        }
        boolean conditional = code.is(Kind.BINARY_EXPR, "&&") || code.is(Kind.BINARY_EXPR, "||");
        Bindings after = bindings;
        for (Node child : conditional ? code.list("X") : code.children()) {
            after = afterBoundsChecks(child, after);
        }
        if (code.is(Kind.INDEX_EXPR) && isSequence(code.x().type())) {
            return confined(code.get("Index"), Range.INDEX, after);
        } else if (code.is(Kind.SLICE_EXPR)) {
            for (Node bound : code.children().subList(1, code.children().size())) {
                after = confined(bound, Range.LENGTH, after);
            }
        }
        return after;
    }

    static boolean isSequence(Type type) {
        Type underlying = type.dereferenced().underlying();
        return type.isString() || underlying instanceof Type.Slice || underlying instanceof Type.Array;
    }

    /** The bindings in which an expression is within a range. */
    private Bindings confined(Node expression, Range allowed, Bindings bindings) {
        Node node = expression.bare();
        if (isFollowed(node)) {
            return bindings.with(node.symbol(), bindings.of(node.symbol()).and(allowed));
        }
        boolean adds = node.is(Kind.BINARY_EXPR, "+");
        if (!adds && !node.is(Kind.BINARY_EXPR, "-") || !node.type().isInteger() || node.isConstant()) {
            return bindings;
        }
        Range left = of(node.x(), bindings);
        Range right = of(node.y(), bindings);
        // Sums of 64 bits wrap around both ways alike, so they can be undone whether they did or not.
        if (node.type().basic().bits < Long.SIZE
                && !left.apply(node.token(), right).within(Range.of(node.type()))) {
            return bindings;
        }
        Range possible = allowed.and(left.apply(node.token(), right));
        if (possible.isEmpty()) {
            return Bindings.UNREACHED;
        }
        Bindings first = confined(node.x(), possible.apply(adds ? "-" : "+", right), bindings);
        return confined(node.y(), adds ? possible.apply("-", left) : left.apply("-", possible), first);
    }
}
