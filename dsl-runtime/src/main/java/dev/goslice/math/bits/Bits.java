package dev.goslice.math.bits;

import dev.goslice.Go;
import dev.goslice.RuntimeError;

/**
 * Go's {@code math/bits} package. A {@code uint} has 64 bits. An argument is cut to the width in the function's name,
 * so that a negative {@code int} or {@code byte} may stand for its bits.
 */
public final class Bits {
    /** The number of bits in a {@code uint}. */
    public static final int UINT_SIZE = Long.SIZE;

    private static final long LOW_HALF = 0xFFFFFFFFL;

    private Bits() {}

    /** The results of an addition. */
    public record Sum(long sum, long carryOut) {}

    /** The results of a subtraction. */
    public record Difference(long diff, long borrowOut) {}

    /** The two halves of a product. */
    public record Product(long hi, long lo) {}

    /** The results of a division. */
    public record Quotient(long quo, long rem) {}

    /** The number of zero bits above the highest one. */
    public static int leadingZeros(long x) {
        return Long.numberOfLeadingZeros(x);
    }

    /** As {@link #leadingZeros}, for 8 bits. */
    public static int leadingZeros8(long x) {
        return Byte.SIZE - len8(x);
    }

    /** As {@link #leadingZeros}, for 16 bits. */
    public static int leadingZeros16(long x) {
        return Short.SIZE - len16(x);
    }

    /** As {@link #leadingZeros}, for 32 bits. */
    public static int leadingZeros32(long x) {
        return Integer.numberOfLeadingZeros((int) x);
    }

    /** As {@link #leadingZeros}, for 64 bits. */
    public static int leadingZeros64(long x) {
        return leadingZeros(x);
    }

    /** The number of zero bits below the lowest one. */
    public static int trailingZeros(long x) {
        return Long.numberOfTrailingZeros(x);
    }

    /** As {@link #trailingZeros}, for 8 bits. */
    public static int trailingZeros8(long x) {
        return trailingZeros(x | 0x100);
    }

    /** As {@link #trailingZeros}, for 16 bits. */
    public static int trailingZeros16(long x) {
        return trailingZeros(x | 0x10000);
    }

    /** As {@link #trailingZeros}, for 32 bits. */
    public static int trailingZeros32(long x) {
        return Integer.numberOfTrailingZeros((int) x);
    }

    /** As {@link #trailingZeros}, for 64 bits. */
    public static int trailingZeros64(long x) {
        return trailingZeros(x);
    }

    /** The number of bits up to and including the highest one. */
    public static int len(long x) {
        return Long.SIZE - leadingZeros(x);
    }

    /** As {@link #len}, for 8 bits. */
    public static int len8(long x) {
        return len(x & 0xFF);
    }

    /** As {@link #len}, for 16 bits. */
    public static int len16(long x) {
        return len(x & 0xFFFF);
    }

    /** As {@link #len}, for 32 bits. */
    public static int len32(long x) {
        return len(x & LOW_HALF);
    }

    /** As {@link #len}, for 64 bits. */
    public static int len64(long x) {
        return len(x);
    }

    /** The number of ones. */
    public static int onesCount(long x) {
        return Long.bitCount(x);
    }

    /** As {@link #onesCount}, for 8 bits. */
    public static int onesCount8(long x) {
        return onesCount(x & 0xFF);
    }

    /** As {@link #onesCount}, for 16 bits. */
    public static int onesCount16(long x) {
        return onesCount(x & 0xFFFF);
    }

    /** As {@link #onesCount}, for 32 bits. */
    public static int onesCount32(long x) {
        return Integer.bitCount((int) x);
    }

    /** As {@link #onesCount}, for 64 bits. */
    public static int onesCount64(long x) {
        return onesCount(x);
    }

    /** The bits in the opposite order. */
    public static long reverse(long x) {
        return Long.reverse(x);
    }

    /** As {@link #reverse}, for 8 bits. */
    public static int reverse8(long x) {
        return Integer.reverse((int) x) >>> 24;
    }

    /** As {@link #reverse}, for 16 bits. */
    public static int reverse16(long x) {
        return Integer.reverse((int) x) >>> 16;
    }

    /** As {@link #reverse}, for 32 bits. */
    public static long reverse32(long x) {
        return Integer.reverse((int) x) & LOW_HALF;
    }

    /** As {@link #reverse}, for 64 bits. */
    public static long reverse64(long x) {
        return reverse(x);
    }

    /** The bytes in the opposite order. */
    public static long reverseBytes(long x) {
        return Long.reverseBytes(x);
    }

    /** As {@link #reverseBytes}, for 16 bits. */
    public static int reverseBytes16(long x) {
        return Character.reverseBytes((char) x);
    }

    /** As {@link #reverseBytes}, for 32 bits. */
    public static long reverseBytes32(long x) {
        return Integer.reverseBytes((int) x) & LOW_HALF;
    }

    /** As {@link #reverseBytes}, for 64 bits. */
    public static long reverseBytes64(long x) {
        return reverseBytes(x);
    }

    /** The bits rotated left by {@code k}, or right if it is negative. */
    public static long rotateLeft(long x, long k) {
        return Long.rotateLeft(x, (int) k);
    }

    /** As {@link #rotateLeft}, for 8 bits. */
    public static int rotateLeft8(long x, long k) {
        return Integer.rotateLeft(((int) x & 0xFF) * 0x01010101, (int) k) & 0xFF;
    }

    /** As {@link #rotateLeft}, for 16 bits. */
    public static int rotateLeft16(long x, long k) {
        return Integer.rotateLeft(((int) x & 0xFFFF) * 0x00010001, (int) k) & 0xFFFF;
    }

    /** As {@link #rotateLeft}, for 32 bits. */
    public static long rotateLeft32(long x, long k) {
        return Integer.rotateLeft((int) x, (int) k) & LOW_HALF;
    }

    /** As {@link #rotateLeft}, for 64 bits. */
    public static long rotateLeft64(long x, long k) {
        return rotateLeft(x, k);
    }

    /** {@code x + y + carry}, where a carry is 0 or 1. */
    public static Sum add(long x, long y, long carry) {
        long sum = x + y + carry;
        // The carry out is the majority of the top bits of x, y and the carry into that place.
        return new Sum(sum, (x ^ (x ^ y) & ~(x ^ sum)) >>> 63);
    }

    /** As {@link #add}, for 32 bits. */
    public static Sum add32(long x, long y, long carry) {
        long sum = (x & LOW_HALF) + (y & LOW_HALF) + carry;
        return new Sum(sum & LOW_HALF, sum >>> 32);
    }

    /** As {@link #add}, for 64 bits. */
    public static Sum add64(long x, long y, long carry) {
        return add(x, y, carry);
    }

    /** {@code x - y - borrow}, where a borrow is 0 or 1. */
    public static Difference sub(long x, long y, long borrow) {
        Sum sum = add(x, ~y, borrow ^ 1);
        return new Difference(sum.sum, sum.carryOut ^ 1);
    }

    /** As {@link #sub}, for 32 bits. */
    public static Difference sub32(long x, long y, long borrow) {
        long diff = (x & LOW_HALF) - (y & LOW_HALF) - borrow;
        return new Difference(diff & LOW_HALF, diff >>> 63);
    }

    /** As {@link #sub}, for 64 bits. */
    public static Difference sub64(long x, long y, long borrow) {
        return sub(x, y, borrow);
    }

    /** The whole of {@code x * y}, unsigned. */
    public static Product mul(long x, long y) {
        return new Product(Math.multiplyHigh(x, y) + (x >> 63 & y) + (y >> 63 & x), x * y);
    }

    /** As {@link #mul}, for 32 bits. */
    public static Product mul32(long x, long y) {
        long product = (x & LOW_HALF) * (y & LOW_HALF);
        return new Product(product >>> 32, product & LOW_HALF);
    }

    /** As {@link #mul}, for 64 bits. */
    public static Product mul64(long x, long y) {
        return mul(x, y);
    }

    /** The number with halves {@code hi} and {@code lo} divided by {@code y}. Panics unless {@code hi < y}. */
    public static Quotient div(long hi, long lo, long y) {
        requireFit(hi, y);
        if (hi == 0) {
            long quotient = Long.divideUnsigned(lo, y);
            return new Quotient(quotient, lo - quotient * y);
        }
        // Long division in digits of 32 bits, for which the divisor is scaled until its top bit is set.
        int scale = Long.numberOfLeadingZeros(y);
        long divisor = y << scale;
        long top = hi << scale | lo >>> 1 >>> 63 - scale;
        long bottom = lo << scale;
        long first = digit(top, bottom >>> 32, divisor);
        long carried = (top << 32 | bottom >>> 32) - first * divisor;
        long quotient = first << 32 | digit(carried, bottom & LOW_HALF, divisor);
        return new Quotient(quotient, lo - quotient * y);
    }

    /** As {@link #div}, for 32 bits. */
    public static Quotient div32(long hi, long lo, long y) {
        requireFit(hi & LOW_HALF, y & LOW_HALF);
        return div(0, hi << 32 | lo & LOW_HALF, y & LOW_HALF);
    }

    /** As {@link #div}, for 64 bits. */
    public static Quotient div64(long hi, long lo, long y) {
        return div(hi, lo, y);
    }

    /** The remainder of {@link #div}, whatever the size of {@code hi}. */
    public static long rem(long hi, long lo, long y) {
        return div(Long.remainderUnsigned(hi, y), lo, y).rem;
    }

    /** As {@link #rem}, for 32 bits. */
    public static long rem32(long hi, long lo, long y) {
        return Long.remainderUnsigned(hi << 32 | lo & LOW_HALF, y & LOW_HALF);
    }

    /** As {@link #rem}, for 64 bits. */
    public static long rem64(long hi, long lo, long y) {
        return rem(hi, lo, y);
    }

    private static void requireFit(long hi, long y) {
        if (Long.compareUnsigned(hi, y) >= 0) {
            throw Go.panic(RuntimeError.of(
                    y == 0 ? "runtime error: integer divide by zero" : "runtime error: integer overflow"));
        }
    }

    /** How often the divisor goes into {@code top} followed by one more digit. The first guess is at most 2 too high. */
    private static long digit(long top, long next, long divisor) {
        long guess = Math.min(Long.divideUnsigned(top, divisor >>> 32), LOW_HALF);
        long hi = top >>> 32;
        long lo = top << 32 | next;
        for (Product p = mul(guess, divisor); p.hi > hi || p.hi == hi && Long.compareUnsigned(p.lo, lo) > 0; ) {
            p = mul(--guess, divisor);
        }
        return guess;
    }
}
