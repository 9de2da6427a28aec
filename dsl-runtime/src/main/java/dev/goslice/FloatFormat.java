package dev.goslice;

import dev.goslice.internal.text.BinaryFloat;
import dev.goslice.internal.text.Decimal;
import dev.goslice.internal.text.ShortestDecimal;

/**
 * Floats as text, for {@code strconv} and {@code fmt}. The text is appended in the same pieces as in Go, because their
 * sizes decide the capacity of {@link Strconv#appendFloat}'s result.
 */
final class FloatFormat {
    /** With the shortest digits, {@code %g} turns to an exponent from this power of ten on. */
    private static final int PLAIN_DIGITS = 6;

    private FloatFormat() {}

    /**
     * A negative {@code precision} asks for the fewest digits that read back as the same float of {@code size} bits.
     */
    static void append(Appender out, double number, int format, int precision, int size) {
        double value = size == Float.SIZE ? (float) number : number;
        if (!Double.isFinite(value)) {
            out.put(Double.isNaN(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf");
            return;
        }
        if ("beEfgGxX".indexOf(format) < 0) {
            out.putPair('%', format);
            return;
        }
        if (Double.doubleToRawLongBits(value) < 0) {
            out.put('-');
        }
        if (format == 'b') {
            binary(out, BinaryFloat.of(value, size));
        } else if (format == 'x' || format == 'X') {
            hexadecimal(out, BinaryFloat.of(value, size), format, precision);
        } else if (precision < 0) {
            shortest(out, ShortestDecimal.of(BinaryFloat.of(value, size)), format);
        } else if (format == 'f') {
            plain(out, Decimal.toPlaces(value, precision), precision);
        } else if (format == 'e' || format == 'E') {
            scientific(out, Decimal.toDigits(value, precision + 1), precision, format);
        } else {
            int digits = Math.max(precision, 1);
            compact(out, Decimal.toDigits(value, digits), digits, format);
        }
    }

    private static void shortest(Appender out, Decimal decimal, int format) {
        switch (format) {
            case 'f' -> plain(out, decimal, decimal.count - decimal.point);
            case 'e', 'E' -> scientific(out, decimal, decimal.count - 1, format);
            default -> compact(out, decimal, PLAIN_DIGITS, format);
        }
    }

    private static void compact(Appender out, Decimal decimal, int mostWholeDigits, int format) {
        if (decimal.point < -3 || decimal.point > mostWholeDigits) {
            scientific(out, decimal, decimal.count - 1, format + 'e' - 'g');
        } else {
            plain(out, decimal, decimal.count - decimal.point);
        }
    }

    private static void plain(Appender out, Decimal decimal, int places) {
        if (decimal.point > 0) {
            run(out, decimal, 0, decimal.point);
        } else {
            out.put('0');
        }
        if (places > 0) {
            out.put('.');
            for (int i = 0; i < places; i++) {
                out.put(decimal.digit(decimal.point + i));
            }
        }
    }

    private static void scientific(Appender out, Decimal decimal, int places, int letter) {
        out.put(decimal.digit(0));
        if (places > 0) {
            out.put('.');
            run(out, decimal, 1, places);
        }
        exponent(out, letter, decimal.count == 0 ? 0 : decimal.point - 1, 2);
    }

    /** Appends the significant digits together, and then zeros one by one. */
    private static void run(Appender out, Decimal decimal, int from, int length) {
        int significant = Math.max(0, Math.min(length, decimal.count - from));
        out.put(decimal.digits, Math.min(from, decimal.count), significant);
        out.repeat('0', length - significant);
    }

    private static void exponent(Appender out, int letter, int exponent, int leastDigits) {
        out.put(letter);
        out.put(exponent < 0 ? '-' : '+');
        out.putDigits(Math.abs(exponent), 10, leastDigits);
    }

    private static void binary(Appender out, BinaryFloat value) {
        out.putDigits(value.significand(), 10, 1);
        exponent(out, 'p', value.exponent(), 1);
    }

    private static void hexadecimal(Appender out, BinaryFloat value, int format, int precision) {
        boolean zero = value.significand() == 0;
        int shift = Long.numberOfLeadingZeros(value.significand()) + 1;
        int exponent = zero ? 0 : value.exponent() + Long.SIZE - shift;
        long fraction = value.significand() << shift - 1 << 1; // the bits after the leading 1
        if (precision >= 0 && precision < 15) {
            int dropped = Long.SIZE - 2 - 4 * precision;
            long whole = 1L << Long.SIZE - 2 | fraction >>> 2;
            long rounded = whole + (1L << dropped - 1) - 1 + (whole >>> dropped & 1) >>> dropped << dropped;
            exponent += (int) (rounded >>> Long.SIZE - 1);
            fraction = rounded << 2;
        }
        int at = out.extend(3);
        out.array[at] = '0';
        out.array[at + 1] = (byte) format;
        out.array[at + 2] = (byte) (zero ? '0' : '1');
        int places = precision >= 0 ? precision : 16 - Long.numberOfTrailingZeros(fraction) / 4;
        if (places > 0) {
            out.put('.');
        }
        for (int i = 0; i < places; i++, fraction <<= 4) {
            int digit = Character.forDigit((int) (fraction >>> 60), 16);
            out.put(format == 'X' ? Unicode.toUpper(digit) : digit);
        }
        exponent(out, format + 'p' - 'x', exponent, 2);
    }
}
