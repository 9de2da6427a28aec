package dev.goslice.internal.text;

/** The digits of unsigned 64-bit integers, in any base from 2 to 36. */
public final class Digits {
    /** Above the value of every digit. */
    public static final int NO_DIGIT = Character.MAX_RADIX;

    private Digits() {}

    public static int count(long value, int base) {
        if (base == 10 && value >= 0) {
            int count = 1;
            for (long limit = 10; count < 19 && value >= limit; limit *= 10) {
                count++;
            }
            return count;
        }
        int count = 1;
        for (long rest = quotient(value, base); rest != 0; rest = quotient(rest, base)) {
            count++;
        }
        return count;
    }

    /** Fills a range with the last digits of {@code value}, in lower case and with leading zeros. */
    public static void fill(byte[] bytes, int from, int to, long value, int base) {
        long rest = value;
        for (int at = to - 1; at >= from; at--) {
            long next = quotient(rest, base);
            int digit = (int) (rest - next * base);
            bytes[at] = (byte) (digit < 10 ? '0' + digit : 'a' - 10 + digit);
            rest = next;
        }
    }

    /** The value of a digit in either case, or {@link #NO_DIGIT}. */
    public static int value(int c) {
        if (c >= '0' && c <= '9') {
            return c - '0';
        }
        int lower = c | 'a' - 'A';
        return lower >= 'a' && lower <= 'z' ? lower - 'a' + 10 : NO_DIGIT;
    }

    /** Division by a constant is several times faster than by a variable. */
    private static long quotient(long value, int base) {
        if (base == 10) {
            return (value >>> 1) / 5;
        }
        if (base == 16) {
            return value >>> 4;
        }
        long half = (value >>> 1) / base << 1;
        return Long.compareUnsigned(value - half * base, base) >= 0 ? half + 1 : half;
    }
}
