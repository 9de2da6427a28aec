package dev.goslice.port.emit;

import dev.goslice.Ints;
import dev.goslice.port.go.Range;
import dev.goslice.port.go.Type;
import dev.goslice.port.go.Type.Basic;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;

/**
 * Go's arithmetic in Java's. Each integer expression has a known range, so a cast, mask or unsigned operation is
 * written only where some value would need it.
 */
final class Numbers {
    private static final Range LONG_SHIFTS = new Range(0, Long.SIZE - 1);

    private Numbers() {}

    /** Whether an integer type is held in a {@code long}. */
    static boolean isWide(Basic type) {
        return type.bits == Long.SIZE || type == Basic.UINT32;
    }

    /** Whether Java would take some value of the expression for a negative number, wrongly. */
    static boolean looksNegative(Code value, Type type) {
        return type.isInteger() && !type.basic().signed && !value.range().isNatural();
    }

    static Code arithmetic(String operator, Code left, Code right, Type type, String gap) {
        if (type.isFloat()) {
            return left.binary(operator, right, type.basic() == Basic.FLOAT32 ? JavaType.FLOAT : JavaType.DOUBLE, gap);
        }
        if (operator.equals("&^")) {
            return arithmetic("&", left, inverted(right), type, gap);
        }
        boolean divides = operator.equals("/") || operator.equals("%");
        if (divides && (looksNegative(left, type) || looksNegative(right, type))) {
            return divideUnsigned(operator, left, right, type);
        }
        Code a = divides ? left : left.lowBits();
        Code b = divides ? right : right.lowBits();
        Range range = a.range().apply(operator, b.range());
        if (a.type().isIntOrLess() && b.type().isIntOrLess() && isWide(type.basic()) && !range.within(Range.INT)) {
            if (b.range().isExact() && Character.isDigit(b.text().charAt(0)) && b.precedence() == Code.PRIMARY) {
                b = b.exactly(JavaType.LONG);
            } else {
                a = a.exactly(JavaType.LONG);
            }
        }
        boolean narrow = a.type().isIntOrLess() && b.type().isIntOrLess();
        return wrap(ranged(a.binary(operator, b, narrow ? JavaType.INT : JavaType.LONG, gap), range), type);
    }

    private static Code ranged(Code value, Range exact) {
        return value.in(value.type().isIntOrLess() && !exact.within(Range.INT) ? Range.INT : exact);
    }

    private static Code divideUnsigned(String operator, Code left, Code right, Type type) {
        Range divisor = right.range();
        if (divisor.isExact() && divisor.low() > 1 && Long.bitCount(divisor.low()) == 1 && right.has(Code.STABLE)) {
            // The JIT leaves the JDK's methods a real division.
            return operator.equals("/")
                    ? shift(">>", left, Literals.integer(Long.numberOfTrailingZeros(divisor.low())), type, Basic.INT)
                    : arithmetic("&", left, Literals.hex(divisor.low() - 1), type, " ");
        }
        if (operator.equals("/")) {
            return Api.call(Long.class, "divideUnsigned", JavaType.LONG, left, right)
                    .in(divisor.low() > 1 ? new Range(0, Long.divideUnsigned(-1L, divisor.low())) : Range.LONG);
        }
        return Api.call(Long.class, "remainderUnsigned", JavaType.LONG, left, right)
                .in(divisor.low() >= 0 && divisor.high() > 0 ? new Range(0, divisor.high() - 1) : Range.LONG);
    }

    static Code shift(String operator, Code value, Code count, Type type, Type countType) {
        boolean left = operator.equals("<<");
        Code shifted = left ? value.lowBits() : value;
        boolean unsigned = !left && looksNegative(value, type);
        if (!count.range().within(LONG_SHIFTS)) {
            Code operand = isWide(type.basic()) ? shifted.exactly(JavaType.LONG) : shifted.assignableTo(JavaType.INT);
            Code steps = looksNegative(count, countType) ? Api.call(Ints.class, "count", JavaType.LONG, count) : count;
            JavaType result = isWide(type.basic()) ? JavaType.LONG : JavaType.INT;
            Code call =
                    Api.call(Ints.class, left ? "shl" : unsigned ? "ushr" : "shr", result, operand.primitive(), steps);
            return left || unsigned ? wrap(call, type) : call.in(value.range().or(Range.exactly(0)));
        }
        String java = unsigned ? ">>>" : operator;
        Range range = shifted.range().apply(java, count.range());
        if (unsigned || count.range().high() >= Integer.SIZE || isWide(type.basic()) && !range.within(Range.INT)) {
            shifted = shifted.type().isIntOrLess() ? shifted.exactly(JavaType.LONG) : shifted;
        }
        return wrap(ranged(shifted.binary(java, count, promoted(shifted)), range), type);
    }

    static Code unary(String operator, Code value, Type type) {
        if (operator.equals("+")) {
            return value;
        } else if (type.isFloat()) {
            return value.prefix("-", value.type().unboxed());
        } else if (operator.equals("^")) {
            return wrap(inverted(value.lowBits()), type);
        }
        Code operand = value.lowBits();
        Range range = Range.exactly(0).apply("-", operand.range());
        if (operand.type().isIntOrLess() && isWide(type.basic()) && !range.within(Range.INT)) {
            operand = operand.exactly(JavaType.LONG);
        }
        return wrap(ranged(operand.prefix("-", promoted(operand)), range), type);
    }

    private static Code inverted(Code value) {
        return value.prefix("~", promoted(value))
                .in(new Range(~value.range().high(), ~value.range().low()));
    }

    private static JavaType promoted(Code value) {
        return value.type().isIntOrLess() ? JavaType.INT : JavaType.LONG;
    }

    static Code compare(String operator, Code left, Code right, Type type, String gap) {
        if (operator.equals("==") || operator.equals("!=")) {
            return (right.type().isBox() ? left.primitive() : left).binary(operator, right, JavaType.BOOLEAN, gap);
        }
        if (!looksNegative(left, type) && !looksNegative(right, type)) {
            return left.binary(operator, right, JavaType.BOOLEAN, gap);
        }
        if (operator.equals(">") && right.range().equals(Range.exactly(0))) {
            return left.binary("!=", right, JavaType.BOOLEAN);
        }
        return Api.call(Long.class, "compareUnsigned", JavaType.INT, left, right)
                .binary(operator, Literals.integer(0), JavaType.BOOLEAN);
    }

    static Code convert(Code value, Type from, Type to) {
        if (to.isFloat()) {
            JavaType target = to.basic() == Basic.FLOAT32 ? JavaType.FLOAT : JavaType.DOUBLE;
            return looksNegative(value, from)
                    ? Api.call(Ints.class, target.equals(JavaType.FLOAT) ? "toFloat" : "toDouble", target, value)
                    : value.exactly(target).settled();
        }
        if (from.isFloat()) {
            boolean wide = isWide(to.basic());
            String function =
                    !wide ? "toInt32" : to.basic().signed || to.basic() == Basic.UINT32 ? "toInt64" : "toUint64";
            return wrap(Api.call(Ints.class, function, wide ? JavaType.LONG : JavaType.INT, value), to);
        }
        if (looksNegative(value, from) && to.basic().signed && to.basic().bits == Long.SIZE) {
            // The bits stay as they are. The call tells the reader, and the checker, that the sign now counts.
            return Api.call(Ints.class, "signed", JavaType.LONG, value);
        }
        boolean fits = value.range().within(Range.of(to));
        return fits
                ? value.settled()
                : wrap(to.basic().bits <= from.basic().bits ? value.lowBits() : value.settled(), to);
    }

    /** What remains of an integer in the type. */
    static Code wrap(Code value, Type type) {
        Range range = Range.of(type);
        if (value.range().within(range)) {
            return value;
        }
        Code cut = switch (type.basic()) {
            case INT8 -> value.primitive().cast(JavaType.BYTE);
            case INT16 -> value.primitive().cast(JavaType.SHORT);
            case INT32 -> value.primitive().cast(JavaType.INT);
            case UINT32 -> value.binary("&", Literals.hex(range.high()), JavaType.LONG);
            default -> value.assignableTo(JavaType.INT).binary("&", Literals.hex(range.high()), JavaType.INT);
        };
        Range left =
                value.range().isExact() ? Range.exactly(lowBits(value.range().low(), type.basic())) : range;
        return cut.in(left).wrapping(value.settled());
    }

    private static long lowBits(long value, Basic type) {
        int unused = Long.SIZE - type.bits;
        return type.signed ? value << unused >> unused : value << unused >>> unused;
    }
}
