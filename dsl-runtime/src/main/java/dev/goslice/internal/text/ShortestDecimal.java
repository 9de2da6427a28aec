package dev.goslice.internal.text;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The shortest decimal that reads back as a given float, and of those the nearest, by Giulietti's Schubfach method.
 * {@code Double.toString} will not do: before JDK 19 it can be a digit too long, and since then it never has only one.
 */
public final class ShortestDecimal {
    private static final int LARGEST_POWER = 324;

    /** Filled as needed. Threads may race, since the entries are immutable and equal. */
    private static final @Nullable Power[] POWERS = new Power[2 * LARGEST_POWER + 1];

    private ShortestDecimal() {}

    public static Decimal of(BinaryFloat value) {
        long significand = value.significand();
        if (significand == 0) {
            return Decimal.of(0, 0);
        }
        // The largest power of ten that fits in the interval of reals that round to the value. The constants are
        // log10(2) and log10(4/3), times 2^22.
        int exponent = (value.exponent() * 1262611 - (value.nearerBelow() ? 524031 : 0)) >> 22;
        Power scale = power(-exponent);
        int shift = value.exponent() + scale.log2 + 1;

        // The value and the ends of its interval, in quarters of that power. An odd significand's interval excludes its
        // ends.
        long middle = scale.times(4 * significand << shift);
        long low = scale.times(4 * significand - (value.nearerBelow() ? 1 : 2) << shift) + (significand & 1);
        long high = scale.times(4 * significand + 2 << shift) - (significand & 1);

        // The interval holds at most one multiple of ten units, and at least one whole unit.
        long units = middle / 4;
        long tens = units / 10;
        if (tens > 0 && low <= 40 * tens != 40 * (tens + 1) <= high) {
            return Decimal.of(low <= 40 * tens ? tens : tens + 1, exponent + 1);
        }
        boolean downFits = low <= 4 * units;
        boolean upFits = 4 * (units + 1) <= high;
        boolean upIsNearer = middle % 4 + (units & 1) > 2;
        return Decimal.of(upFits && (!downFits || upIsNearer) ? units + 1 : units, exponent);
    }

    private static Power power(int exponent) {
        Power power = POWERS[exponent + LARGEST_POWER];
        if (power == null) {
            power = new Power(exponent);
            POWERS[exponent + LARGEST_POWER] = power;
        }
        return power;
    }

    /** The first 128 bits of a power of ten, rounded up. */
    private static final class Power {
        private final long high;
        private final long low;
        private final int log2;

        Power(int exponent) {
            BigInteger magnitude = BigInteger.TEN.pow(Math.abs(exponent));
            log2 = exponent >= 0 ? magnitude.bitLength() - 1 : -magnitude.bitLength();
            BigInteger bits = exponent >= 0
                    ? magnitude.negate().shiftLeft(127 - log2).negate()
                    : BigInteger.ONE.shiftLeft(127 - log2).divide(magnitude).add(BigInteger.ONE);
            high = bits.shiftRight(Long.SIZE).longValue();
            low = bits.longValue();
        }

        /** The top 64 bits of the product, made odd if they are not exact. */
        long times(long factor) {
            long carried = upperHalf(low, factor);
            long fraction = high * factor + carried;
            long whole = upperHalf(high, factor) + (Long.compareUnsigned(fraction, carried) < 0 ? 1 : 0);
            return fraction >>> 1 == 0 ? whole : whole | 1;
        }

        private static long upperHalf(long unsigned, long positive) {
            return Math.multiplyHigh(unsigned, positive) + (unsigned >> 63 & positive);
        }
    }
}
