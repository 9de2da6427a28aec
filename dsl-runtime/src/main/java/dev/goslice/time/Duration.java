package dev.goslice.time;

import static dev.goslice.time.Time.HOUR;
import static dev.goslice.time.Time.MICROSECOND;
import static dev.goslice.time.Time.MILLISECOND;
import static dev.goslice.time.Time.MINUTE;
import static dev.goslice.time.Time.SECOND;

import dev.goslice.Boxed;
import dev.goslice.Fmt;
import dev.goslice.Go;
import dev.goslice.GoString;
import dev.goslice.LongSlice;
import dev.goslice.SpecializedType;
import java.math.BigDecimal;

/**
 * Go's {@code time.Duration}, which is a {@code long} of nanoseconds. An instance of this class is a duration held in
 * an interface.
 */
public final class Duration extends Boxed<Long> implements Fmt.Stringer {
    /** The type, for slices, maps and fields. */
    public static final SpecializedType<Long, LongSlice> TYPE = Go.named(Go.INT64, "time.Duration", Duration::new);

    /** The value as an interface holds it, which prints as {@code 1m30s}. */
    public Duration(long value) {
        super(TYPE, value);
    }

    public static long nanoseconds(long d) {
        return d;
    }

    /** The whole microseconds. */
    public static long microseconds(long d) {
        return d / MICROSECOND;
    }

    /** The whole milliseconds. */
    public static long milliseconds(long d) {
        return d / MILLISECOND;
    }

    public static double seconds(long d) {
        return inUnits(d, SECOND);
    }

    public static double minutes(long d) {
        return inUnits(d, MINUTE);
    }

    public static double hours(long d) {
        return inUnits(d, HOUR);
    }

    /** The magnitude, which for the most negative duration is the longest one. */
    public static long abs(long d) {
        return d == Long.MIN_VALUE ? Long.MAX_VALUE : Math.abs(d);
    }

    /** Rounds towards zero to a multiple of {@code m}, if that is positive. */
    public static long truncate(long d, long m) {
        return m > 0 ? d - d % m : d;
    }

    /** Rounds to the nearest multiple of {@code m}, if that is positive: away from zero at halfway, and never past the ends. */
    public static long round(long d, long m) {
        long inward = truncate(d, m);
        long over = Math.abs(d - inward);
        if (m <= 0 || over < m - over) {
            return inward;
        }
        return d < 0 ? Math.max(inward, Long.MIN_VALUE + m) - m : Math.min(inward, Long.MAX_VALUE - m) + m;
    }

    /** The duration as {@code 1h2m3.5s}, or under a second as {@code 1.5ms}. */
    public static GoString string(long d) {
        StringBuilder text = new StringBuilder(d < 0 ? "-" : "");
        long size = abs(d);
        if (size >= HOUR) {
            text.append(size / HOUR).append('h');
        }
        if (size >= MINUTE) {
            text.append(size / MINUTE % 60).append('m');
        }
        int decimals = size >= SECOND || size == 0 ? 9 : size >= MILLISECOND ? 6 : size >= MICROSECOND ? 3 : 0;
        text.append(BigDecimal.valueOf(Math.abs(d % MINUTE), decimals)
                .stripTrailingZeros()
                .toPlainString());
        return GoString.of(text.append(decimals == 9 ? "s" : decimals == 6 ? "ms" : decimals == 3 ? "µs" : "ns"));
    }

    @Override
    public GoString string() {
        return string(value);
    }

    /** The whole units and the remainder are converted separately, which rounds as Go does. */
    private static double inUnits(long d, long unit) {
        long whole = d / unit;
        return whole + (double) (d % unit) / unit;
    }
}
