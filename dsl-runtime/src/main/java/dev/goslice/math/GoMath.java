package dev.goslice.math;

/**
 * The functions of Go's {@code math} package whose results are the same, to the last bit, as Go's on amd64. The
 * logarithms, powers and trigonometric functions are not here, because the JDK's differ from Go's in the last bits.
 */
public final class GoMath {
    /** The base of natural logarithms. */
    public static final double E = Math.E;

    /** The ratio of a circle to its diameter. */
    public static final double PI = Math.PI;

    /** The golden ratio. */
    public static final double PHI = 1.618033988749895;

    /** The square root of 2. */
    public static final double SQRT2 = 1.4142135623730951;

    /** The square root of e. */
    public static final double SQRT_E = 1.6487212707001282;

    /** The square root of pi. */
    public static final double SQRT_PI = 1.772453850905516;

    /** The square root of the golden ratio. */
    public static final double SQRT_PHI = 1.272019649514069;

    /** The natural logarithm of 2. */
    public static final double LN2 = 0.6931471805599453;

    /** The binary logarithm of e. */
    public static final double LOG2_E = 1.4426950408889634;

    /** The natural logarithm of 10. */
    public static final double LN10 = 2.302585092994046;

    /** The decimal logarithm of e. */
    public static final double LOG10_E = 0.4342944819032518;

    /** The largest finite {@code float32}. */
    public static final float MAX_FLOAT32 = Float.MAX_VALUE;

    /** The smallest positive {@code float32}. */
    public static final float SMALLEST_NONZERO_FLOAT32 = Float.MIN_VALUE;

    /** The largest finite {@code float64}. */
    public static final double MAX_FLOAT64 = Double.MAX_VALUE;

    /** The smallest positive {@code float64}. */
    public static final double SMALLEST_NONZERO_FLOAT64 = Double.MIN_VALUE;

    /** The largest {@code int8}. */
    public static final int MAX_INT8 = Byte.MAX_VALUE;

    /** The smallest {@code int8}. */
    public static final int MIN_INT8 = Byte.MIN_VALUE;

    /** The largest {@code uint8}. */
    public static final int MAX_UINT8 = 0xFF;

    /** The largest {@code int16}. */
    public static final int MAX_INT16 = Short.MAX_VALUE;

    /** The smallest {@code int16}. */
    public static final int MIN_INT16 = Short.MIN_VALUE;

    /** The largest {@code uint16}. */
    public static final int MAX_UINT16 = 0xFFFF;

    /** The largest {@code int32}. */
    public static final int MAX_INT32 = Integer.MAX_VALUE;

    /** The smallest {@code int32}. */
    public static final int MIN_INT32 = Integer.MIN_VALUE;

    /** The largest {@code uint32}. */
    public static final long MAX_UINT32 = 0xFFFFFFFFL;

    /** The largest {@code int64}. */
    public static final long MAX_INT64 = Long.MAX_VALUE;

    /** The smallest {@code int64}. */
    public static final long MIN_INT64 = Long.MIN_VALUE;

    /** The largest {@code uint64}, as its 64 bits. */
    public static final long MAX_UINT64 = -1;

    /** The largest {@code int}. */
    public static final long MAX_INT = Long.MAX_VALUE;

    /** The smallest {@code int}. */
    public static final long MIN_INT = Long.MIN_VALUE;

    /** The largest {@code uint}, as its 64 bits. */
    public static final long MAX_UINT = -1;

    private static final long NAN_BITS = 0x7FF8000000000001L;
    private static final int SUBNORMAL_SHIFT = 54;

    private GoMath() {}

    /** The results of {@link #frexp}. */
    public record Normalized(double frac, long exp) {}

    /** The results of {@link #modf}. */
    public record Parts(double integer, double frac) {}

    /** Go computes a power of ten from two table entries, so its result is not always the nearest double. */
    private static final class PowersOfTen {
        static final int STEP = 32;
        static final int LEAST = -323;
        static final double[] ALL = new double[308 - LEAST + 1];

        static {
            for (int n = LEAST; n - LEAST < ALL.length; n++) {
                double coarse = Double.parseDouble("1e" + n / STEP * STEP);
                double fine = Double.parseDouble("1e" + Math.abs(n % STEP));
                ALL[n - LEAST] = n < 0 ? coarse / fine : coarse * fine;
            }
        }
    }

    /** Positive infinity, or negative if {@code sign} is. */
    public static double inf(long sign) {
        return sign < 0 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }

    /** Not a number, with the bits of Go's. */
    public static double nan() {
        return Double.longBitsToDouble(NAN_BITS);
    }

    /** Whether {@code f} is not a number. */
    public static boolean isNaN(double f) {
        return Double.isNaN(f);
    }

    /** Whether {@code f} is the infinity of this sign, or either one for 0. */
    public static boolean isInf(double f, long sign) {
        return sign == 0 ? Double.isInfinite(f) : f == inf(sign);
    }

    /** Whether {@code x} is negative, or negative zero. */
    public static boolean signbit(double x) {
        return float64bits(x) < 0;
    }

    /** The bits of {@code f}. */
    public static long float64bits(double f) {
        return Double.doubleToRawLongBits(f);
    }

    /** The number with these bits. */
    public static double float64frombits(long b) {
        return Double.longBitsToDouble(b);
    }

    /** The bits of {@code f}, unsigned. */
    public static long float32bits(float f) {
        return Integer.toUnsignedLong(Float.floatToRawIntBits(f));
    }

    /** The number with these 32 bits. */
    public static float float32frombits(long b) {
        return Float.intBitsToFloat((int) b);
    }

    /** {@code x} without its sign. */
    public static double abs(double x) {
        return Math.abs(x);
    }

    /** {@code f} with the sign of {@code sign}. */
    public static double copysign(double f, double sign) {
        return Math.copySign(f, sign);
    }

    /** The greatest integer that is not above {@code x}. */
    public static double floor(double x) {
        return Math.floor(x);
    }

    /** The least integer that is not below {@code x}. */
    public static double ceil(double x) {
        return Math.ceil(x);
    }

    /** {@code x} without its fraction. */
    public static double trunc(double x) {
        return Math.copySign(Math.floor(Math.abs(x)), x);
    }

    /** The nearest integer. A half rounds away from zero, where Java's rounds up. */
    public static double round(double x) {
        double whole = trunc(x);
        return Math.abs(x - whole) >= 0.5 ? whole + Math.copySign(1, x) : whole;
    }

    /** The nearest integer, and the even one of two. */
    public static double roundToEven(double x) {
        return Math.rint(x);
    }

    /** The greater. Unlike Java's, positive infinity wins even over NaN. */
    public static double max(double x, double y) {
        return isInf(x, 1) || isInf(y, 1) ? inf(1) : Math.max(x, y);
    }

    /** The lesser. Unlike Java's, negative infinity wins even over NaN. */
    public static double min(double x, double y) {
        return isInf(x, -1) || isInf(y, -1) ? inf(-1) : Math.min(x, y);
    }

    /** {@code x - y}, or 0 if that is negative. */
    public static double dim(double x, double y) {
        return x - y <= 0 ? 0 : x - y;
    }

    /** The remainder of {@code x / y}, with the sign of {@code x}. */
    public static double mod(double x, double y) {
        return x % y;
    }

    /** The remainder of {@code x / y}, as IEEE 754 defines it. */
    public static double remainder(double x, double y) {
        return Math.IEEEremainder(x, y);
    }

    /** The whole and the fractional part, both with the sign of {@code f}. */
    public static Parts modf(double f) {
        double whole = trunc(f);
        return new Parts(whole, Math.copySign(f - whole, f));
    }

    /** The square root. */
    public static double sqrt(double x) {
        return Math.sqrt(x);
    }

    /** The length of the hypotenuse, without needless overflow. */
    public static double hypot(double p, double q) {
        double longer = max(Math.abs(p), Math.abs(q));
        if (longer == 0 || !Double.isFinite(longer)) {
            return longer;
        }
        double ratio = Math.min(Math.abs(p), Math.abs(q)) / longer;
        return longer * Math.sqrt(1 + ratio * ratio);
    }

    /** {@code x * y + z}, rounded once. */
    public static double fma(double x, double y, double z) {
        return Math.fma(x, y, z);
    }

    /** The next number after {@code x} in the direction of {@code y}. */
    public static double nextafter(double x, double y) {
        return x == y ? x : Math.nextAfter(x, y);
    }

    /** As {@link #nextafter}, for {@code float32}. */
    public static float nextafter32(float x, float y) {
        return x == y ? x : Math.nextAfter(x, y);
    }

    /** {@code f} as a fraction, from a half up to 1, times a power of two. */
    public static Normalized frexp(double f) {
        int exp = f == 0 || !Double.isFinite(f) ? 0 : ilogb(f) + 1;
        return new Normalized(Math.scalb(f, -exp), exp);
    }

    /** {@code frac} times two to the power {@code exp}. */
    public static double ldexp(double frac, long exp) {
        return Math.scalb(frac, (int) Math.max(Integer.MIN_VALUE, Math.min(exp, Integer.MAX_VALUE)));
    }

    /** The binary exponent: the least {@code int32} for 0, and the greatest for infinity or NaN. */
    public static int ilogb(double x) {
        if (x == 0 || !Double.isFinite(x)) {
            return x == 0 ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        }
        return Math.abs(x) < Double.MIN_NORMAL
                ? Math.getExponent(Math.scalb(x, SUBNORMAL_SHIFT)) - SUBNORMAL_SHIFT
                : Math.getExponent(x);
    }

    /** The binary exponent, as a float. */
    public static double logb(double x) {
        return x == 0 ? inf(-1) : Double.isFinite(x) ? ilogb(x) : Math.abs(x);
    }

    /** Ten to the power {@code n}. */
    public static double pow10(long n) {
        if (n < PowersOfTen.LEAST) {
            return 0;
        }
        return n < PowersOfTen.LEAST + PowersOfTen.ALL.length ? PowersOfTen.ALL[(int) n - PowersOfTen.LEAST] : inf(1);
    }
}
