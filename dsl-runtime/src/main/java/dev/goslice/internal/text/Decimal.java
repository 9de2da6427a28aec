package dev.goslice.internal.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** The digits of a finite float's magnitude, without trailing zeros: 0.{@code digits} times 10 to the {@code point}. */
public final class Decimal {
    /** The powers of ten that a double holds exactly. */
    public static final double[] POWERS = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };

    /** Any decimal of this many digits survives a trip through a normal double. */
    private static final int SAFE_DIGITS = 15;

    private static final int LONG_DIGITS = 19;

    public final byte[] digits;
    public final int count;
    public final int point;

    private Decimal(byte[] digits, int length, int exponent) {
        int significant = length;
        while (significant > 0 && digits[significant - 1] == '0') {
            significant--;
        }
        this.digits = digits;
        this.count = significant;
        this.point = significant == 0 ? 0 : length + exponent;
    }

    /** {@code significand} times 10 to the {@code exponent}. */
    public static Decimal of(long significand, int exponent) {
        byte[] digits = new byte[LONG_DIGITS];
        int length = Digits.count(significand, 10);
        Digits.fill(digits, 0, length, significand, 10);
        return new Decimal(digits, length, exponent);
    }

    /** The magnitude rounded, half to even, to {@code places} digits after the point. */
    public static Decimal toPlaces(double value, int places) {
        if (places < POWERS.length) {
            // The product is off by less than an ulp, which matters only next to a tie.
            double scaled = Math.abs(value) * POWERS[places];
            double nearest = Math.rint(scaled);
            if (Math.abs(scaled - nearest) + Math.ulp(scaled) < 0.5) {
                return of((long) nearest, -places);
            }
        }
        Decimal shortest = ShortestDecimal.of(BinaryFloat.of(value, Double.SIZE));
        return shortest.round(value, (long) shortest.point + places, true, places);
    }

    /** The magnitude rounded, half to even, to {@code wanted} significant digits. */
    public static Decimal toDigits(double value, int wanted) {
        return ShortestDecimal.of(BinaryFloat.of(value, Double.SIZE)).round(value, wanted, false, wanted);
    }

    /**
     * Rounds these shortest digits. That gives the same as rounding the exact value, except when they end exactly on a
     * tie or more digits are wanted than a double determines. Those cases use the exact value.
     */
    private Decimal round(double value, long wanted, boolean afterPoint, int precision) {
        if (count == 0 || wanted >= count && wanted <= SAFE_DIGITS && Math.abs(value) >= Double.MIN_NORMAL) {
            return this;
        }
        if (wanted < 0) {
            return of(0, 0);
        }
        int kept = (int) Math.min(wanted, count);
        if (kept < count - 1 || kept == count - 1 && digits[kept] != '5') {
            long significand = 0;
            for (int i = 0; i < kept; i++) {
                significand = significand * 10 + digits[i] - '0';
            }
            return of(digits[kept] >= '5' ? significand + 1 : significand, point - kept);
        }
        BigDecimal exact = new BigDecimal(Math.abs(value));
        BigDecimal rounded = afterPoint
                ? exact.setScale(Math.min(precision, exact.scale()), RoundingMode.HALF_EVEN)
                : exact.round(new MathContext(precision, RoundingMode.HALF_EVEN));
        byte[] text = rounded.unscaledValue().toString().getBytes(US_ASCII);
        return new Decimal(text, text.length, -rounded.scale());
    }

    /** The digit at a position, which may be in the zeros on either side. */
    public int digit(int position) {
        return position >= 0 && position < count ? digits[position] : '0';
    }
}
