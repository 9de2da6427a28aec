package dev.goslice.port.go;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongBinaryOperator;
import org.junit.jupiter.api.Test;

/** A range that is too narrow would make the translation leave out a mask or a cast that it needs. */
class RangeTest {
    private static final Map<String, LongBinaryOperator> OPERATORS = Map.ofEntries(
            Map.entry("+", (a, b) -> a + b),
            Map.entry("-", (a, b) -> a - b),
            Map.entry("*", (a, b) -> a * b),
            Map.entry("/", (a, b) -> a / b),
            Map.entry("%", (a, b) -> a % b),
            Map.entry("&", (a, b) -> a & b),
            Map.entry("|", (a, b) -> a | b),
            Map.entry("^", (a, b) -> a ^ b),
            Map.entry("<<", (a, b) -> a << b),
            Map.entry(">>", (a, b) -> a >> b),
            Map.entry(">>>", (a, b) -> a >>> b));

    @Test
    void holdsEveryResultOfItsOperands() {
        OPERATORS.forEach((operator, compute) -> {
            Random random = new Random(1);
            boolean shifts = operator.length() > 1;
            for (int i = 0; i < 20_000; i++) {
                List<Long> left = samples(random, false);
                List<Long> right = samples(random, shifts);
                Range result = spanning(left).apply(operator, spanning(right));
                for (long a : left) {
                    for (long b : right) {
                        assertTrue(
                                b == 0 && "/%".contains(operator)
                                        || Range.exactly(compute.applyAsLong(a, b))
                                                .within(result),
                                () -> a + " " + operator + " " + b + " is outside " + result);
                    }
                }
            }
        });
    }

    @Test
    void isNarrowEnoughToSpareMasks() {
        Range bytes = Range.of(Type.Basic.UINT8);
        assertEquals(new Range(0, 0xFFFF), bytes.apply("<<", Range.exactly(8)).apply("|", bytes));
        assertEquals(new Range(0, 63), Range.LONG.apply("&", Range.exactly(63)));
        assertEquals(bytes, Range.LONG.apply(">>>", Range.exactly(56)));
        assertTrue(Range.LENGTH.apply("-", Range.LENGTH).within(Range.INT));
    }

    private static List<Long> samples(Random random, boolean shiftCounts) {
        return random.longs(1 + random.nextInt(3))
                .map(bits -> shiftCounts
                        ? bits & 63
                        : random.nextInt(8) == 0 ? Long.MIN_VALUE - (bits & 1) : bits >> random.nextInt(64))
                .boxed()
                .toList();
    }

    private static Range spanning(List<Long> values) {
        return values.stream().map(Range::exactly).reduce(Range::or).orElseThrow();
    }
}
