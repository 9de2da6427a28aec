package dev.goslice.port.emit;

import static dev.goslice.port.go.Type.Basic.INT;
import static dev.goslice.port.go.Type.Basic.UINT32;
import static dev.goslice.port.go.Type.Basic.UINT64;
import static dev.goslice.port.go.Type.Basic.UINT8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.goslice.port.go.Range;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.Code;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Literals;
import org.junit.jupiter.api.Test;

/** No mask or cast is written that is not needed. The program "integers" checks the values against Go's. */
class NumbersTest {
    private static final Code LENGTH = Code.of("n", JavaType.INT).in(Range.LENGTH);

    private static Code variable(String name, Type.Basic type) {
        return Code.of(name, Numbers.isWide(type) ? JavaType.LONG : JavaType.INT)
                .in(Range.of(type));
    }

    private static Code apply(Code left, String operator, Code right, Type type) {
        return operator.length() == 2
                ? Numbers.shift(operator, left, right, type, INT)
                : Numbers.arithmetic(operator, left, right, type, " ");
    }

    @Test
    void aLengthIsWidenedOnlyWhereItCouldOverflow() {
        assertEquals("n - 1", apply(LENGTH, "-", Literals.integer(1), INT).text());
        assertEquals("n * 4L", apply(LENGTH, "*", Literals.integer(4), INT).text());
        assertEquals("(long) n + n", apply(LENGTH, "+", LENGTH, INT).text());
    }

    @Test
    void aChainOfOperationsIsMaskedOnce() {
        Code sum = apply(
                apply(variable("a", UINT32), "*", variable("b", UINT32), UINT32), "+", Literals.integer(1), UINT32);
        assertEquals("(a * b + 1) & 0xFFFFFFFFL", sum.text());
        assertEquals(
                "((a * b + 1) & 0xFFFFFFFFL) >> 3",
                apply(sum, ">>", Literals.integer(3), UINT32).text());
    }

    @Test
    void whatFitsNeedsNoMask() {
        Code widened = Numbers.convert(variable("b", UINT8), UINT8, UINT32);
        assertEquals("b << 8", apply(widened, "<<", Literals.integer(8), UINT32).text());
        assertEquals(
                "u >>> 56",
                Numbers.convert(apply(variable("u", UINT64), ">>", Literals.integer(56), UINT64), UINT64, UINT8)
                        .text());
    }
}
