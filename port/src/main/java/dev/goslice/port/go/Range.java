package dev.goslice.port.go;

import java.util.function.LongBinaryOperator;

/** The values that an integer expression can have, as a {@code long} holds them. */
public record Range(long low, long high) {
    public static final Range LONG = new Range(Long.MIN_VALUE, Long.MAX_VALUE);
    public static final Range INT = new Range(Integer.MIN_VALUE, Integer.MAX_VALUE);

    /** The length of a slice, string or map, which a JVM array limits. */
    public static final Range LENGTH = new Range(0, Integer.MAX_VALUE - 8);

    public static final Range INDEX = new Range(0, LENGTH.high - 1);

    public static Range exactly(long value) {
        return new Range(value, value);
    }

    /** Every value of an integer type. Any other type gives those of a {@code long}. */
    public static Range of(Type type) {
        int bits = type.isInteger() ? type.basic().bits : Long.SIZE;
        if (bits == Long.SIZE) {
            return LONG;
        }
        return type.basic().signed
                ? new Range(-(1L << bits - 1), (1L << bits - 1) - 1)
                : new Range(0, (1L << bits) - 1);
    }

    public boolean isExact() {
        return low == high;
    }

    public boolean isEmpty() {
        return low > high;
    }

    public boolean isNatural() {
        return low >= 0;
    }

    public boolean within(Range outer) {
        return outer.low <= low && high <= outer.high;
    }

    public Range and(Range other) {
        return new Range(Math.max(low, other.low), Math.min(high, other.high));
    }

    public Range or(Range other) {
        return new Range(Math.min(low, other.low), Math.max(high, other.high));
    }

    /** The range without a value that is at one of its ends. A range cannot leave out any other, nor its only one. */
    public Range except(long value) {
        return isExact()
                ? this
                : low == value ? new Range(low + 1, high) : high == value ? new Range(low, high - 1) : this;
    }

    public Range min(Range other) {
        return new Range(Math.min(low, other.low), Math.min(high, other.high));
    }

    public Range max(Range other) {
        return new Range(Math.max(low, other.low), Math.max(high, other.high));
    }

    /**
     * Widens this range to cover another. An end that must move jumps to a likely limit, such as 0 or the largest
     * length, so that repeated widening soon stops.
     */
    public Range widenedBy(Range other) {
        long lowest = other.low >= -1 ? Math.min(other.low, 0) : other.low >= INT.low ? INT.low : LONG.low;
        long highest = other.high <= INT.high ? Math.max(other.high, LENGTH.high) : LONG.high;
        return new Range(other.low < low ? lowest : low, other.high > high ? highest : high);
    }

    /** The results of a Java operator on longs. A shift's count must be below 64. */
    public Range apply(String operator, Range other) {
        return switch (operator) {
            case "+" -> corners(other, Math::addExact);
            case "-" -> corners(other, Math::subtractExact);
            case "*" -> corners(other, Math::multiplyExact);
            case "/" -> other.low > 0 ? corners(other, (a, b) -> a / b) : magnitude();
            case "%" -> remainder(other);
            case "<<" -> other.high > 62 ? LONG : corners(other, (a, b) -> Math.multiplyExact(a, 1L << b));
            case ">>" -> corners(other, (a, b) -> a >> b);
            case ">>>" -> isNatural() ? apply(">>", other) : other.low > 0 ? new Range(0, -1L >>> other.low) : LONG;
            default -> bitwise(operator, other);
        };
    }

    private Range corners(Range other, LongBinaryOperator exact) {
        try {
            return exactly(exact.applyAsLong(low, other.low))
                    .or(exactly(exact.applyAsLong(low, other.high)))
                    .or(exactly(exact.applyAsLong(high, other.low)))
                    .or(exactly(exact.applyAsLong(high, other.high)));
        } catch (ArithmeticException overflow) {
            return LONG;
        }
    }

    private Range magnitude() {
        return or(exactly(0).apply("-", this));
    }

    private Range remainder(Range other) {
        if (isExact() && other.isExact() && other.low != 0) {
            return exactly(low % other.low);
        }
        Range reach = or(exactly(0));
        return other.isNatural() && other.high > 0 ? reach.and(new Range(1 - other.high, other.high - 1)) : reach;
    }

    private Range bitwise(String operator, Range other) {
        if (isExact() && other.isExact()) {
            return exactly(
                    operator.equals("&") ? low & other.low : operator.equals("|") ? low | other.low : low ^ other.low);
        }
        if (operator.equals("&") && (isNatural() || other.isNatural())) {
            return new Range(
                    0, Math.min(isNatural() ? high : Long.MAX_VALUE, other.isNatural() ? other.high : Long.MAX_VALUE));
        }
        Range both = or(other);
        long largest = Math.max(Math.max(both.high, ~both.low), 1);
        long ones = -1L >>> Long.numberOfLeadingZeros(largest);
        return new Range(both.isNatural() ? 0 : ~ones, ones);
    }
}
