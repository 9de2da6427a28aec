package dev.goslice.time;

import dev.goslice.Errors;
import dev.goslice.LongResult;
import java.util.Map;

/**
 * Reads a sign and then amounts, each a decimal number with a unit. Sums are unsigned, so that the magnitude of the
 * most negative duration fits.
 */
final class DurationParser {
    private static final Map<String, Long> UNITS = Map.of(
            "ns",
            Time.NANOSECOND,
            "us",
            Time.MICROSECOND,
            Latin1.decode("\u00b5s"),
            Time.MICROSECOND,
            Latin1.decode("\u03bcs"),
            Time.MICROSECOND,
            "ms",
            Time.MILLISECOND,
            "s",
            Time.SECOND,
            "m",
            Time.MINUTE,
            "h",
            Time.HOUR);

    /** 2^63, the largest magnitude. */
    private static final long LIMIT = Long.MIN_VALUE;

    private static final String INVALID = "invalid";

    private final String text;
    private int at;

    private DurationParser(String text) {
        this.text = text;
    }

    static LongResult parse(CharSequence text) {
        return new DurationParser(Latin1.decode(text)).sum();
    }

    private LongResult sum() {
        boolean negative = text.startsWith("-");
        at = negative || text.startsWith("+") ? 1 : 0;
        if (text.substring(at).equals("0")) {
            return new LongResult(0, null);
        }
        long total = 0;
        do {
            int wholeEnd = Latin1.endOfDigits(text, at);
            int fractionStart = text.startsWith(".", wholeEnd) ? wholeEnd + 1 : wholeEnd;
            int fractionEnd = Latin1.endOfDigits(text, fractionStart);
            boolean hasDigits = wholeEnd > at || fractionEnd > fractionStart;
            long whole = digitsThatFit(wholeEnd);
            if (!hasDigits || at < wholeEnd) {
                return failure(INVALID);
            }
            at = fractionStart;
            long fraction = digitsThatFit(fractionEnd);
            double scale = Math.pow(10, at - fractionStart);
            at = fractionEnd;
            String name = unitName();
            Long unit = UNITS.get(name);
            if (unit == null) {
                return failure(
                        name.isEmpty()
                                ? "missing unit in"
                                : "unknown unit " + Latin1.quote(Latin1.encode(name)) + " in");
            }
            long amount = whole * unit + (long) (Math.abs((double) fraction) * (unit / scale));
            total += amount;
            if (exceeds(whole, Long.divideUnsigned(LIMIT, unit)) || exceeds(amount, LIMIT) || exceeds(total, LIMIT)) {
                return failure(INVALID);
            }
        } while (at < text.length());
        return total == LIMIT && !negative ? failure(INVALID) : new LongResult(negative ? -total : total, null);
    }

    /** Reads digits up to {@code end}, or until one more would pass the limit. */
    private long digitsThatFit(int end) {
        long value = 0;
        for (; at < end; at++) {
            long next = value * 10 + text.charAt(at) - '0';
            if (exceeds(value, Long.MAX_VALUE / 10) || exceeds(next, LIMIT)) {
                break;
            }
            value = next;
        }
        return value;
    }

    private String unitName() {
        int start = at;
        while (at < text.length() && text.charAt(at) != '.' && !Latin1.isDigit(text, at)) {
            at++;
        }
        return text.substring(start, at);
    }

    private static boolean exceeds(long value, long limit) {
        return Long.compareUnsigned(value, limit) > 0;
    }

    private LongResult failure(String problem) {
        return new LongResult(
                0, Errors.newError("time: " + problem + " duration " + Latin1.quote(Latin1.encode(text))));
    }
}
