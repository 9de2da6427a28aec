package dev.goslice.checker.slips;

import com.sun.source.tree.Tree.Kind;
import javax.lang.model.type.TypeKind;

/**
 * What is known of an integer. The bounds are doubles, which cannot overflow and are exact wherever it matters here.
 *
 * @param reached whether ordinary data takes it to its bounds; if not, it merely cannot be shown to stay away from them
 */
public record Range(NumberType type, double min, double max, boolean reached) {
    static Range of(NumberType type, TypeKind javaType) {
        double limit = Math.scalb(1.0, width(javaType) - 1);
        return javaType == TypeKind.CHAR
                ? new Range(type, 0, Character.MAX_VALUE, false)
                : new Range(type, -limit, limit - 1, false);
    }

    static Range upTo(NumberType type, double max) {
        return new Range(type, 0, max, true);
    }

    public static int width(TypeKind javaType) {
        return switch (javaType) {
            case BYTE -> Byte.SIZE;
            case SHORT, CHAR -> Short.SIZE;
            case INT -> Integer.SIZE;
            default -> Long.SIZE;
        };
    }

    public boolean isConstant() {
        return type.isConstant() && min == max;
    }

    public boolean is(double value) {
        return isConstant() && min == value;
    }

    public boolean fits(TypeKind javaType) {
        Range all = of(type, javaType);
        return min >= all.min && max <= all.max;
    }

    Range as(NumberType other) {
        return new Range(other, min, max, reached);
    }

    /** Either this value or the other. */
    Range or(Range other) {
        // A variable that also takes values of unknown types says little about its own.
        NumberType both = type.with(other.type);
        boolean mixed = both.isGo() && type != other.type && !type.isConstant() && !other.type.isConstant();
        return new Range(
                mixed ? NumberType.OTHER : both,
                Math.min(min, other.min),
                Math.max(max, other.max),
                reached && other.reached);
    }

    /** The result of a binary operator, before it is cut to the width of its Java type. */
    Range apply(Kind operator, Range right, TypeKind javaType) {
        NumberType result = !Operators.shifts(operator)
                ? type.with(right.type)
                : type.isGo() || right.type.isConstant()
                        ? type
                        : right.type.isGo() ? NumberType.OTHER : NumberType.PLAIN;
        boolean both = reached && right.reached;
        boolean natural = min >= 0 && right.min >= 0;
        boolean countFits = right.min >= 0 && right.max < width(javaType);
        Range unknown = of(result, javaType);
        return switch (operator) {
            case PLUS -> new Range(result, min + right.min, max + right.max, both);
            case MINUS -> new Range(result, min - right.max, max - right.min, both);
            case MULTIPLY -> times(result, right.min, right.max, both);
            case LEFT_SHIFT -> countFits ? times(result, power(right.min), power(right.max), both) : unknown;
            case DIVIDE -> right.min > 0 ? over(result, right.min, right.max, both) : unknown;
            case RIGHT_SHIFT -> countFits ? over(result, power(right.min), power(right.max), both) : unknown;
            case UNSIGNED_RIGHT_SHIFT -> {
                Range bits = min >= 0 ? this : new Range(type, 0, power(width(javaType)) - 1, reached);
                yield countFits ? bits.over(result, power(right.min), power(right.max), both) : unknown;
            }
            case REMAINDER ->
                right.min > 0 ? new Range(result, min < 0 ? 1 - right.max : 0, right.max - 1, false) : unknown;
            case AND -> {
                double most =
                        Math.min(min >= 0 ? max : Double.MAX_VALUE, right.min >= 0 ? right.max : Double.MAX_VALUE);
                yield most < Double.MAX_VALUE ? new Range(result, 0, most, both) : unknown;
            }
            case OR, XOR ->
                natural
                        ? new Range(
                                result, 0, power(Math.getExponent(Math.max(Math.max(max, right.max), 1)) + 1) - 1, both)
                        : unknown;
            default -> unknown;
        };
    }

    private Range times(NumberType result, double low, double high, boolean reachedToo) {
        return new Range(
                result,
                Math.min(Math.min(min * low, min * high), Math.min(max * low, max * high)),
                Math.max(Math.max(min * low, min * high), Math.max(max * low, max * high)),
                reachedToo);
    }

    private Range over(NumberType result, double low, double high, boolean reachedToo) {
        return new Range(
                result,
                Math.floor(Math.min(min / low, min / high)),
                Math.floor(Math.max(max / low, max / high)),
                reachedToo);
    }

    private static double power(double exponent) {
        return Math.scalb(1.0, (int) exponent);
    }
}
