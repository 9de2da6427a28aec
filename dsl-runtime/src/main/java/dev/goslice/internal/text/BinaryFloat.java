package dev.goslice.internal.text;

/**
 * A finite float's magnitude: {@code significand} times 2 to the {@code exponent}.
 *
 * @param nearerBelow whether the next float down is half as far away as the next one up
 */
public record BinaryFloat(long significand, int exponent, boolean nearerBelow) {
    /** Takes {@code value} apart as a float of 32 or 64 bits. */
    public static BinaryFloat of(double value, int size) {
        boolean single = size == Float.SIZE;
        long bits =
                single ? Float.floatToRawIntBits(Math.abs((float) value)) : Double.doubleToRawLongBits(Math.abs(value));
        int fractionBits = single ? 23 : 52;
        int bias = single ? Float.MAX_EXPONENT : Double.MAX_EXPONENT;
        long fraction = bits & (1L << fractionBits) - 1;
        int biased = (int) (bits >>> fractionBits);
        return new BinaryFloat(
                biased == 0 ? fraction : fraction | 1L << fractionBits,
                Math.max(biased, 1) - bias - fractionBits,
                fraction == 0 && biased > 1);
    }
}
