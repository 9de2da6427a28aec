package dev.goslice.port.java;

import dev.goslice.port.go.Range;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A Java expression.
 *
 * @param range the values that it can have, if it is an integer
 * @param unwrapped the same integer before it was cut to its Go type's width, for uses that ignore the upper bits
 */
public record Code(
        String text,
        int precedence,
        JavaType type,
        Range range,
        int traits,
        @Nullable Code unwrapped) {
    public static final int PRIMARY = 15;
    public static final int UNARY = 14;
    public static final int LOOSEST = 1;

    /** A trait: the value is a struct or array that nothing else refers to, so that it need not be copied. */
    public static final int FRESH = 1;

    /** A trait: the expression takes its Java type from its context, as a lambda or {@code null} does. */
    public static final int NEEDS_TARGET = 2;

    public static final int NEVER_NULL = 4;

    /**
     * A trait: the expression has no effect and always gives the same value, so it may be repeated, also in a lambda.
     */
    public static final int STABLE = 8;

    private static final Map<String, Integer> PRECEDENCE = Map.ofEntries(
            Map.entry("*", 12),
            Map.entry("/", 12),
            Map.entry("%", 12),
            Map.entry("+", 11),
            Map.entry("-", 11),
            Map.entry("<<", 10),
            Map.entry(">>", 10),
            Map.entry(">>>", 10),
            Map.entry("<", 9),
            Map.entry("<=", 9),
            Map.entry(">", 9),
            Map.entry(">=", 9),
            Map.entry("instanceof", 9),
            Map.entry("==", 8),
            Map.entry("!=", 8),
            Map.entry("&", 7),
            Map.entry("^", 6),
            Map.entry("|", 5),
            Map.entry("&&", 4),
            Map.entry("||", 3));

    public static Code of(String text, JavaType type) {
        return of(text, PRIMARY, type);
    }

    public static Code of(String text, int precedence, JavaType type) {
        return new Code(text, precedence, type, type.isIntOrLess() ? Range.INT : Range.LONG, 0, null);
    }

    public static Code nullOf(JavaType type) {
        return of("null", type).with(NEEDS_TARGET | STABLE);
    }

    public static Code call(String function, JavaType result, Object... arguments) {
        return of(function + "(" + list(List.of(arguments)) + ")", result);
    }

    public static Code create(JavaType type, Object... arguments) {
        return call("new " + type.diamond(), type, arguments).with(FRESH | NEVER_NULL);
    }

    public static String list(List<?> parts) {
        return parts.stream().map(Object::toString).collect(Collectors.joining(", "));
    }

    public Code invoke(String method, JavaType result, Object... arguments) {
        return call(standalone().at(PRIMARY) + "." + method, result, arguments);
    }

    public Code member(String field, JavaType result) {
        return of(standalone().at(PRIMARY) + "." + field, result);
    }

    public Code binary(String operator, Code right, JavaType result) {
        return binary(operator, right, result, " ");
    }

    /** The gap goes before the operator, and may be a line break. */
    public Code binary(String operator, Code right, JavaType result, String gap) {
        int own = PRECEDENCE.getOrDefault(operator, LOOSEST);
        // Few readers know how shifts and bitwise operators rank, and Go ranks them otherwise.
        boolean obscure = own == 10 || own >= 5 && own <= 7;
        String first = at(obscure && precedence != own ? UNARY : own);
        String second = right.at(obscure ? UNARY : operator.equals("&&") || operator.equals("||") ? own : own + 1);
        String rest = gap + operator + " " + second;
        return of(first + (gap.equals(" ") ? rest : Marks.continued(rest)), own, result);
    }

    public Code prefix(String operator, JavaType result) {
        String operand = at(UNARY);
        return of(operator + (operand.startsWith("-") ? "(" + operand + ")" : operand), UNARY, result);
    }

    public Code negated() {
        return text.startsWith("!") && precedence == UNARY
                ? of(text.substring(1), UNARY, JavaType.BOOLEAN)
                : prefix("!", JavaType.BOOLEAN);
    }

    public Code cast(JavaType target) {
        if (type.equals(target) && !has(NEEDS_TARGET)) {
            return this;
        }
        boolean lambda = has(NEEDS_TARGET) && precedence == LOOSEST;
        boolean ambiguous = !target.isPrimitive() && text.startsWith("-");
        String operand = lambda ? text : ambiguous ? "(" + text + ")" : at(UNARY);
        return new Code(
                "(" + target + ") " + operand, lambda ? LOOSEST : UNARY, target, range, traits & ~NEEDS_TARGET, null);
    }

    /** The expression, cast if necessary, for a context that gives it no target type. */
    public Code standalone() {
        return cast(type);
    }

    /** The expression explicitly unboxed, for a context in which Java would not unbox it. */
    public Code primitive() {
        return type.isBox() ? cast(type.unboxed()) : this;
    }

    /** The expression as it can be assigned to a variable of the type. */
    public Code assignableTo(JavaType target) {
        if (target.isBox()) {
            return type.equals(target) ? this : exactly(target.unboxed());
        }
        return !target.isPrimitive() || type.widensTo(target)
                ? this
                : primitive().cast(target);
    }

    /** The expression with exactly that primitive type, as boxing and overloads need. */
    public Code exactly(JavaType target) {
        if (target.equals(JavaType.LONG) && type.equals(JavaType.INT) && text.matches("-?\\d\\w*")) {
            return new Code(text + "L", precedence, target, range, traits, null);
        }
        return type.widensTo(target) ? cast(target) : primitive().cast(target);
    }

    public Code in(Range values) {
        return new Code(text, precedence, type, values, traits, unwrapped);
    }

    /**
     * Narrows the range by what is known from elsewhere. If the two ranges are disjoint, the code never runs, and the
     * range is left as it is.
     */
    public Code within(Range known) {
        return range.and(known).isEmpty() ? this : in(range.and(known));
    }

    public Code typed(JavaType other) {
        return new Code(text, precedence, other, range, traits, null);
    }

    public Code with(int more) {
        return new Code(text, precedence, type, range, traits | more, unwrapped);
    }

    public Code wrapping(Code wider) {
        return new Code(text, precedence, type, range, traits, wider);
    }

    /** The expression without the cut to its Go type's width, for a use that ignores the upper bits. */
    public Code lowBits() {
        return unwrapped == null ? this : unwrapped;
    }

    /** The expression with its {@code unwrapped} form dropped, so that every use keeps the cut to its width. */
    public Code settled() {
        return typed(type);
    }

    public boolean has(int trait) {
        return (traits & trait) != 0;
    }

    /** The text, in parentheses if it binds more loosely than its place needs. */
    public String at(int needed) {
        return precedence >= needed ? text : "(" + text + ")";
    }

    @Override
    public String toString() {
        return text;
    }
}
