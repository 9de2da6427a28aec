package dev.goslice;

import dev.goslice.Strconv.ParsedFloat;
import dev.goslice.Strconv.ParsedInt;
import dev.goslice.internal.text.Decimal;
import dev.goslice.internal.text.Digits;

/** Integers and floats from text, by the rules of {@code strconv}. */
final class NumberParser {
    private static final long LARGEST_EXACT = 1L << 53;

    /** No digit in any base can make a number below this overflow. */
    private static final long SAFE = Long.MAX_VALUE / Character.MAX_RADIX - 1;

    /** So many decimal digits fit an int on every architecture. */
    private static final int SAFE_DIGITS = 9;

    private NumberParser() {}

    /** Small enough to inline, so that the usual few digits allocate no result. */
    static ParsedInt decimal(GoString s) {
        int value = 0;
        boolean plain = s.len > 0 && s.len <= SAFE_DIGITS;
        for (int at = s.offset; plain && at < s.end(); at++) {
            int digit = s.array[at] - '0';
            plain = digit >= 0 && digit <= 9;
            value = value * 10 + digit;
        }
        return plain ? new ParsedInt(value, null) : integer("Atoi", s, 10, 0, true);
    }

    static ParsedInt integer(String function, GoString s, long base, long size, boolean signed) {
        boolean negative = signed && peek(s, 0) == '-';
        int at = negative || signed && peek(s, 0) == '+' ? 1 : 0;
        if (at == s.len) {
            return failure(0, function, s, Strconv.ERR_SYNTAX);
        }
        if (base != 0 && (base < Character.MIN_RADIX || base > Character.MAX_RADIX)) {
            return failure(0, function, s, Errors.newError("invalid base " + base));
        }
        if (size < 0 || size > Long.SIZE) {
            return failure(0, function, s, Errors.newError("invalid bit size " + size));
        }
        int radix = (int) base;
        if (base == 0) {
            int prefixed = at + 2 < s.len ? prefixedBase(s, at) : 0;
            radix = prefixed != 0 ? prefixed : peek(s, at) == '0' ? 8 : 10;
            at += prefixed != 0 ? 2 : 0;
        }
        long largest = -1L >>> Long.SIZE - (size == 0 ? Platform.WORD * Byte.SIZE : size);
        long bound = !signed ? largest : negative ? (largest >>> 1) + 1 : largest >>> 1;
        long value = 0;
        for (; at < s.len; at++) {
            int c = s.array[s.offset + at];
            int digit = Digits.value(c);
            if (digit < radix) {
                boolean wraps = (value < 0 || value > SAFE) && exceeds(value, Long.divideUnsigned(-1L - digit, radix));
                value = value * radix + digit;
                if (wraps || exceeds(value, largest)) {
                    // Go clamps the magnitude before it looks at the sign, and for one bit the clamped number fits.
                    return negative && size == 1
                            ? new ParsedInt(-1, null)
                            : failure(negative ? -bound : bound, function, s, Strconv.ERR_RANGE);
                }
            } else if (c != '_' || base != 0) {
                return failure(0, function, s, Strconv.ERR_SYNTAX);
            }
        }
        if (base == 0 && !underscoresPartDigits(s)) {
            return failure(0, function, s, Strconv.ERR_SYNTAX);
        }
        if (exceeds(value, bound)) {
            return failure(negative ? -bound : bound, function, s, Strconv.ERR_RANGE);
        }
        return new ParsedInt(negative ? -value : value, null);
    }

    static ParsedFloat floating(GoString s, boolean single) {
        boolean negative = peek(s, 0) == '-';
        int start = negative || peek(s, 0) == '+' ? 1 : 0;
        int radix = prefixedBase(s, start) == 16 ? 16 : 10;
        int at = radix == 16 ? start + 2 : start;

        long significand = 0;
        int digits = 0;
        int wholeDigits = -1;
        boolean underscores = false;
        for (; at < s.len; at++) {
            int c = s.array[s.offset + at];
            int digit = Digits.value(c);
            if (digit < radix) {
                significand = Math.min(significand * radix + digit, LARGEST_EXACT + 1);
                digits++;
            } else if (c == '.' && wholeDigits < 0) {
                wholeDigits = digits;
            } else if (c == '_') {
                underscores = true;
            } else {
                break;
            }
        }
        if (digits == 0) {
            return notFinite(s, start, negative);
        }

        boolean hasExponent = Unicode.toLower(peek(s, at)) == (radix == 16 ? 'p' : 'e');
        long exponent = hasExponent ? exponent(s, at + 1) : 0;
        boolean wellFormed = hasExponent ? exponent != Long.MIN_VALUE : at == s.len && radix == 10;
        if (!wellFormed || (underscores || hasExponent) && !underscoresPartDigits(s)) {
            return floatFailure(0, s, Strconv.ERR_SYNTAX);
        }

        // One multiplication or division of exact operands rounds correctly.
        long scale = wholeDigits < 0 ? exponent : exponent + wholeDigits - digits;
        if (!single && radix == 10 && significand <= LARGEST_EXACT && Math.abs(scale) < Decimal.POWERS.length) {
            double magnitude =
                    scale < 0 ? significand / Decimal.POWERS[(int) -scale] : significand * Decimal.POWERS[(int) scale];
            return new ParsedFloat(negative ? -magnitude : magnitude, null);
        }
        String text = s.toString().replace("_", "");
        double value = single ? Float.parseFloat(text) : Double.parseDouble(text);
        return Double.isInfinite(value) ? floatFailure(value, s, Strconv.ERR_RANGE) : new ParsedFloat(value, null);
    }

    /**
     * The signed exponent that makes up the rest of {@code s}, clamped to avoid overflow; {@code Long.MIN_VALUE} if it
     * is malformed.
     */
    private static long exponent(GoString s, int from) {
        boolean negative = peek(s, from) == '-';
        int at = negative || peek(s, from) == '+' ? from + 1 : from;
        long value = 0;
        do {
            int digit = Digits.value(peek(s, at));
            if (digit < 10) {
                value = Math.min(value * 10 + digit, LARGEST_EXACT);
            } else if (peek(s, at) != '_') {
                return Long.MIN_VALUE;
            }
        } while (++at < s.len);
        return negative ? -value : value;
    }

    private static ParsedFloat notFinite(GoString s, int start, boolean negative) {
        String word = s.from(start).toString();
        // Comparing lengths keeps out the non-ASCII letters that Java folds to "i".
        if (word.length() == s.len - start && (word.equalsIgnoreCase("inf") || word.equalsIgnoreCase("infinity"))) {
            return new ParsedFloat(negative ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY, null);
        }
        return start == 0 && word.equalsIgnoreCase("nan")
                ? new ParsedFloat(Double.NaN, null)
                : floatFailure(0, s, Strconv.ERR_SYNTAX);
    }

    /** Whether every underscore has a digit after it, and a digit or the prefix of a base before it. */
    private static boolean underscoresPartDigits(GoString s) {
        int start = peek(s, 0) == '-' || peek(s, 0) == '+' ? 1 : 0;
        int prefixed = prefixedBase(s, start);
        int radix = Math.max(prefixed, 10);
        for (int at = start; at < s.len; at++) {
            if (peek(s, at) == '_') {
                boolean afterDigit = Digits.value(peek(s, at - 1)) < radix || prefixed != 0 && at == start + 2;
                if (!afterDigit || Digits.value(peek(s, at + 1)) >= radix) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The base that {@code 0b}, {@code 0o} or {@code 0x} names, or 0. */
    private static int prefixedBase(GoString s, int at) {
        if (peek(s, at) != '0') {
            return 0;
        }
        return switch (peek(s, at + 1)) {
            case 'b', 'B' -> 2;
            case 'o', 'O' -> 8;
            case 'x', 'X' -> 16;
            default -> 0;
        };
    }

    private static int peek(GoString s, int at) {
        return at >= 0 && at < s.len ? s.array[s.offset + at] : -1;
    }

    private static boolean exceeds(long unsigned, long limit) {
        return Long.compareUnsigned(unsigned, limit) > 0;
    }

    private static ParsedInt failure(long value, String function, GoString s, GoError cause) {
        return new ParsedInt(value, new Strconv.NumError(function, s, cause));
    }

    private static ParsedFloat floatFailure(double value, GoString s, GoError cause) {
        return new ParsedFloat(value, new Strconv.NumError("ParseFloat", s, cause));
    }
}
