package dev.goslice.time;

import dev.goslice.ByteSlice;
import dev.goslice.Chan;
import dev.goslice.CheckReturnValue;
import dev.goslice.Fmt;
import dev.goslice.Go;
import dev.goslice.GoName;
import dev.goslice.GoSlice;
import dev.goslice.GoString;
import dev.goslice.LongResult;
import dev.goslice.Pair;
import dev.goslice.Pointer;
import dev.goslice.Result;
import dev.goslice.Unsigned;
import dev.goslice.internal.concurrent.Clock;
import java.math.BigInteger;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code time.Time}, and the functions and constants of its package. A duration, month or weekday is a
 * {@code long}; {@link Duration}, {@link Month} and {@link Weekday} have their methods.
 *
 * <p>The components are packed so that it has Go's size, and are of no use to callers.
 *
 * @param wall the nanoseconds; if the top bit is set, the bits between hold the seconds since 1885
 * @param ext the monotonic clock's reading if that bit is set, and otherwise the seconds since the year 1
 * @param loc the location, or null for UTC
 */
@GoName("time.Time")
public record Time(
        @GoName("wall") @Unsigned long wall,
        @GoName("ext") long ext,
        @GoName("loc") @Pointer @Nullable Location loc) implements Fmt.Stringer, Fmt.GoStringer {
    /** The zero value: midnight on 1 January of the year 1, in UTC. */
    public static final Time ZERO = new Time(0, 0, null);

    public static final long NANOSECOND = 1;
    public static final long MICROSECOND = 1000 * NANOSECOND;
    public static final long MILLISECOND = 1000 * MICROSECOND;
    public static final long SECOND = 1000 * MILLISECOND;
    public static final long MINUTE = 60 * SECOND;
    public static final long HOUR = 60 * MINUTE;

    public static final long JANUARY = 1;
    public static final long FEBRUARY = 2;
    public static final long MARCH = 3;
    public static final long APRIL = 4;
    public static final long MAY = 5;
    public static final long JUNE = 6;
    public static final long JULY = 7;
    public static final long AUGUST = 8;
    public static final long SEPTEMBER = 9;
    public static final long OCTOBER = 10;
    public static final long NOVEMBER = 11;
    public static final long DECEMBER = 12;

    public static final long SUNDAY = 0;
    public static final long MONDAY = 1;
    public static final long TUESDAY = 2;
    public static final long WEDNESDAY = 3;
    public static final long THURSDAY = 4;
    public static final long FRIDAY = 5;
    public static final long SATURDAY = 6;

    public static final GoString LAYOUT = GoString.of("01/02 03:04:05PM '06 -0700");
    public static final GoString ANSIC = GoString.of("Mon Jan _2 15:04:05 2006");
    public static final GoString UNIX_DATE = GoString.of("Mon Jan _2 15:04:05 MST 2006");
    public static final GoString RUBY_DATE = GoString.of("Mon Jan 02 15:04:05 -0700 2006");
    public static final GoString RFC822 = GoString.of("02 Jan 06 15:04 MST");
    public static final GoString RFC822Z = GoString.of("02 Jan 06 15:04 -0700");
    public static final GoString RFC850 = GoString.of("Monday, 02-Jan-06 15:04:05 MST");
    public static final GoString RFC1123 = GoString.of("Mon, 02 Jan 2006 15:04:05 MST");
    public static final GoString RFC1123Z = GoString.of("Mon, 02 Jan 2006 15:04:05 -0700");
    public static final GoString RFC3339 = GoString.of("2006-01-02T15:04:05Z07:00");
    public static final GoString RFC3339_NANO = GoString.of("2006-01-02T15:04:05.999999999Z07:00");
    public static final GoString KITCHEN = GoString.of("3:04PM");
    public static final GoString STAMP = GoString.of("Jan _2 15:04:05");
    public static final GoString STAMP_MILLI = GoString.of("Jan _2 15:04:05.000");
    public static final GoString STAMP_MICRO = GoString.of("Jan _2 15:04:05.000000");
    public static final GoString STAMP_NANO = GoString.of("Jan _2 15:04:05.000000000");
    public static final GoString DATE_TIME = GoString.of("2006-01-02 15:04:05");
    public static final GoString DATE_ONLY = GoString.of("2006-01-02");
    public static final GoString TIME_ONLY = GoString.of("15:04:05");

    /** Universal Coordinated Time. */
    public static final Location UTC = Location.UTC;

    /** The location of {@link #now} and {@link #unix(long, long)}: at first the JVM's default zone. */
    public static Location LOCAL = Location.SYSTEM;

    private static final long YEAR_1_TO_1970 = 62_135_596_800L;
    private static final long YEAR_1_TO_1885 = 59_453_308_800L;
    private static final int NANOSECOND_BITS = 30;
    private static final int PACKED_SECOND_BITS = 33;

    /** The results of {@link #date()}. */
    public record CalendarDate(long year, long month, long day) {}

    /** The results of {@link #clock}. */
    public record TimeOfDay(long hour, long min, long sec) {}

    /** The results of {@link #isoWeek}. */
    public record Week(long year, long week) {}

    /** The results of {@link #zone}: an abbreviation, and the seconds east of UTC. */
    public record Zone(GoString name, long offset) {}

    /** The present, with a reading of the monotonic clock, by which it is compared and subtracted. */
    public static Time now() {
        Instant now = Instant.now();
        return unix(now.getEpochSecond(), now.getNano()).withMonotonic(Clock.now());
    }

    /** The local time so many seconds and nanoseconds after the start of 1970. */
    public static Time unix(long sec, long nsec) {
        return of(sec + Math.floorDiv(nsec, SECOND), Math.floorMod(nsec, SECOND), LOCAL);
    }

    /** The local time so many milliseconds after the start of 1970. */
    public static Time unixMilli(long msec) {
        return unix(msec / 1000, msec % 1000 * MILLISECOND);
    }

    /** The local time so many microseconds after the start of 1970. */
    public static Time unixMicro(long usec) {
        return unix(usec / 1_000_000, usec % 1_000_000 * MICROSECOND);
    }

    /**
     * The instant at which clocks in the location show this date and time. A part outside its range carries over into
     * the next.
     */
    public static Time date(long year, long month, long day, long hour, long min, long sec, long nsec, Location loc) {
        if (loc == null) {
            throw Go.panic(Go.string("time: missing Location in call to Date"));
        }
        long shown =
                ((Calendar.epochDay(year, month, day) * 24 + hour) * 60 + min) * 60 + sec + Math.floorDiv(nsec, SECOND);
        // In a gap or an overlap, this is the one of two answers that Go gives.
        long offset = loc.offsetAt(shown - loc.offsetAt(shown));
        return of(shown - offset, Math.floorMod(nsec, SECOND), loc);
    }

    /** The same instant as a Java one, in the local zone. */
    public static Time of(Instant instant) {
        return unix(instant.getEpochSecond(), instant.getNano());
    }

    /** How long ago {@code t} was. */
    public static long since(Time t) {
        return now().sub(t);
    }

    /** How long it is until {@code t}. */
    public static long until(Time t) {
        return t.sub(now());
    }

    /** Reads a time in a layout. With no zone in the text it is in UTC. The error is a {@link ParseError}. */
    public static Result<Time> parse(CharSequence layout, CharSequence value) {
        return new TimeParser(layout, value).parse(UTC, LOCAL);
    }

    /** As {@link #parse}, but a text with no zone is in {@code loc}, and a zone in the text is looked for there. */
    public static Result<Time> parseInLocation(CharSequence layout, CharSequence value, Location loc) {
        return new TimeParser(layout, value).parse(loc, loc);
    }

    /** Reads a duration such as {@code 1h30m} or {@code -1.5s}. */
    public static LongResult parseDuration(CharSequence s) {
        return DurationParser.parse(s);
    }

    /** A location that is always {@code offset} seconds east of UTC. */
    public static Location fixedZone(CharSequence name, long offset) {
        return Location.fixed(GoString.of(name), offset);
    }

    /** The location with a name such as {@code Europe/Paris}, by the JDK's rules. */
    public static Result<@Nullable Location> loadLocation(CharSequence name) {
        return name.toString().equals("Local") ? new Result<>(LOCAL, null) : Location.load(name.toString());
    }

    /** Pauses this goroutine for at least {@code d}. An interrupt does not end the pause, and is still set after it. */
    public static void sleep(long d) {
        Clock.sleep(d);
    }

    /** A channel that delivers the time once {@code d} has passed. */
    public static Chan<Time> after(long d) {
        return newTimer(d).c;
    }

    /** A channel that delivers the time every {@code d}, or a nil channel if that is not positive. */
    public static Chan<Time> tick(long d) {
        return d > 0 ? newTicker(d).c : new Ticker().c;
    }

    /** A timer whose channel delivers the time once {@code d} has passed. */
    public static Timer newTimer(long d) {
        return Timer.delivering(d);
    }

    /** A timer that runs {@code f} in a goroutine once {@code d} has passed. */
    public static Timer afterFunc(long d, Runnable f) {
        return Timer.running(d, f);
    }

    /** A ticker whose channel delivers the time every {@code d}. Panics if that is not positive. */
    public static Ticker newTicker(long d) {
        return Ticker.start(d);
    }

    /** The seconds since the start of 1970. */
    public long unix() {
        return seconds() - YEAR_1_TO_1970;
    }

    /** The milliseconds since the start of 1970. */
    public long unixMilli() {
        return unix() * 1000 + nanosecond() / MILLISECOND;
    }

    /** The microseconds since the start of 1970. */
    public long unixMicro() {
        return unix() * 1_000_000 + nanosecond() / MICROSECOND;
    }

    /** The nanoseconds since the start of 1970, which wrap around outside the years 1678 to 2262. */
    public long unixNano() {
        return unix() * SECOND + nanosecond();
    }

    /** The same instant as a Java one. */
    public Instant toInstant() {
        return Instant.ofEpochSecond(unix(), nanosecond());
    }

    /** Whether this is the instant of {@link #ZERO}, in any location. */
    public boolean isZero() {
        return seconds() == 0 && nanosecond() == 0;
    }

    /** -1, 0 or 1, as this instant is before, the same as or after {@code u}. */
    public int compare(Time u) {
        if (isMonotonic() && u.isMonotonic()) {
            return Long.compare(ext, u.ext);
        }
        return seconds() != u.seconds()
                ? Long.compare(seconds(), u.seconds())
                : Long.compare(nanosecond(), u.nanosecond());
    }

    /** Whether this instant is later than {@code u}. */
    public boolean after(Time u) {
        return compare(u) > 0;
    }

    /** Whether this instant is earlier than {@code u}. */
    public boolean before(Time u) {
        return compare(u) < 0;
    }

    /** Whether both are the same instant. {@code equals}, like Go's {@code ==}, also compares locations. */
    public boolean equal(Time u) {
        return compare(u) == 0;
    }

    /** The time {@code d} later. */
    @CheckReturnValue
    public Time add(long d) {
        long nanoseconds = nanosecond() + d % SECOND;
        long step = d / SECOND + Math.floorDiv(nanoseconds, SECOND);
        long seconds = seconds() + step;
        if (seconds > seconds() != step > 0) {
            seconds = step > 0 ? Long.MAX_VALUE : -Long.MAX_VALUE;
        }
        Time sum = new Time(Math.floorMod(nanoseconds, SECOND), seconds, loc);
        return isMonotonic() && ext + d < ext == d < 0 ? sum.withMonotonic(ext + d) : sum;
    }

    /** The duration from {@code u} to this, or the longest one of that sign if it does not fit. */
    public long sub(Time u) {
        long d = isMonotonic() && u.isMonotonic()
                ? ext - u.ext
                : (seconds() - u.seconds()) * SECOND + nanosecond() - u.nanosecond();
        if (u.add(d).equal(this)) {
            return d;
        }
        return before(u) ? Long.MIN_VALUE : Long.MAX_VALUE;
    }

    /** The same time of day so many years, months and days later. 31 October and a month is 1 December. */
    @CheckReturnValue
    public Time addDate(long years, long months, long days) {
        CalendarDate date = date();
        return date(
                date.year + years, date.month + months, date.day + days, 0, 0, secondOfDay(), nanosecond(), location());
    }

    /** The time rounded down to a multiple of {@code d} since {@link #ZERO}, with no monotonic reading. */
    @CheckReturnValue
    public Time truncate(long d) {
        return in(location()).add(d > 0 ? -remainder(d) : 0);
    }

    /** As {@link #truncate}, but to the nearest multiple, and up from halfway. */
    @CheckReturnValue
    public Time round(long d) {
        long over = d > 0 ? remainder(d) : 0;
        return in(location()).add(d <= 0 || over < d - over ? -over : d - over);
    }

    /** The same instant, shown in another location. */
    @CheckReturnValue
    public Time in(Location location) {
        if (location == null) {
            throw Go.panic(Go.string("time: missing Location in call to Time.In"));
        }
        return of(unix(), nanosecond(), location);
    }

    /** The same instant, shown in UTC. */
    @CheckReturnValue
    public Time utc() {
        return in(UTC);
    }

    /** The same instant, shown in {@link #LOCAL}. */
    @CheckReturnValue
    public Time local() {
        return in(LOCAL);
    }

    /** Where this time is shown. */
    public Location location() {
        return loc == null ? UTC : loc;
    }

    /** The zone in force at this time. */
    public Zone zone() {
        return new Zone(location().abbreviationAt(unix()), offset());
    }

    /** When the present offset began and when it ends; {@link #ZERO} where there is no such time. */
    public Pair<Time, Time> zoneBounds() {
        return location().boundsAt(unix());
    }

    /** Whether daylight saving time is in force. */
    public boolean isDST() {
        return location().isDaylightSavingAt(unix());
    }

    /** The year, month and day. */
    public CalendarDate date() {
        return Calendar.date(epochDay());
    }

    public long year() {
        return date().year;
    }

    /** From {@link #JANUARY} to {@link #DECEMBER}. */
    public long month() {
        return date().month;
    }

    /** The day of the month, from 1. */
    public long day() {
        return date().day;
    }

    /** The day of the year, from 1. */
    public long yearDay() {
        return epochDay() - Calendar.epochDay(year(), JANUARY, 0);
    }

    /** From {@link #SUNDAY} to {@link #SATURDAY}. */
    public long weekday() {
        return Math.floorMod(epochDay() + THURSDAY, 7);
    }

    /** The ISO 8601 year and week, which are those of the week's Thursday. */
    public Week isoWeek() {
        long thursday = epochDay() + THURSDAY - (weekday() == SUNDAY ? 7 : weekday());
        long year = Calendar.date(thursday).year;
        return new Week(year, (thursday - Calendar.epochDay(year, JANUARY, 1)) / 7 + 1);
    }

    /** The hour, minute and second. */
    public TimeOfDay clock() {
        long second = secondOfDay();
        return new TimeOfDay(second / 3600, second / 60 % 60, second % 60);
    }

    public long hour() {
        return clock().hour;
    }

    public long minute() {
        return clock().min;
    }

    public long second() {
        return clock().sec;
    }

    /** The nanoseconds past the second. */
    public long nanosecond() {
        return wall & (1 << NANOSECOND_BITS) - 1;
    }

    /** The time in a layout, which is how {@code Mon Jan 2 15:04:05 MST 2006} would look. */
    @CheckReturnValue
    public GoString format(CharSequence layout) {
        return TimeFormatter.format(this, layout);
    }

    /** Appends {@link #format}'s bytes, into the spare capacity of {@code b} as far as they fit. */
    @CheckReturnValue
    public ByteSlice appendFormat(GoSlice<Byte> b, CharSequence layout) {
        return TimeFormatter.append(b, this, layout);
    }

    /** The time for a person to read, followed by its monotonic reading if it has one. */
    @Override
    public GoString string() {
        GoString text = format("2006-01-02 15:04:05.999999999 -0700 MST");
        return isMonotonic()
                ? Fmt.sprintf(
                        "%s m=%c%d.%09d", text, ext < 0 ? '-' : '+', Math.abs(ext / SECOND), Math.abs(ext % SECOND))
                : text;
    }

    /** The call of {@code time.Date} that gives this time. */
    @Override
    public GoString goString() {
        CharSequence where = loc == null
                ? "time.UTC"
                : loc == LOCAL ? "time.Local" : Latin1.encode("time.Location(" + Latin1.quote(loc.string()) + ")");
        return Fmt.sprintf(
                "time.Date(%d, time.%s, %d, %d, %d, %d, %d, %s)",
                year(), Month.string(month()), day(), hour(), minute(), second(), nanosecond(), where);
    }

    /** The time in {@link #RFC3339_NANO}, in a new array; an error if that form cannot hold it. */
    public Result<ByteSlice> marshalText() {
        return Encodings.text(Go.make(Go.BYTE, 0, RFC3339_NANO.len()), this, "", "MarshalText");
    }

    /** Appends {@link #marshalText}'s bytes. */
    public Result<ByteSlice> appendText(GoSlice<Byte> b) {
        return Encodings.text(b, this, "", "AppendText");
    }

    /** {@link #marshalText}'s bytes in double quotes. */
    public Result<ByteSlice> marshalJSON() {
        return Encodings.text(Go.make(Go.BYTE, 0, RFC3339_NANO.len() + 2), this, "\"", "MarshalJSON");
    }

    /** The instant and offset in Go's binary form, in a new array. */
    public Result<ByteSlice> marshalBinary() {
        Result<ByteSlice> encoded = appendBinary(Go.make(Go.BYTE, 0, Encodings.LONGEST_BINARY));
        return encoded.err() == null ? encoded : new Result<>(Go.nil(Go.BYTE), encoded.err());
    }

    /** Appends {@link #marshalBinary}'s bytes. */
    public Result<ByteSlice> appendBinary(GoSlice<Byte> b) {
        return Encodings.binary(b, this);
    }

    /** The same as {@link #marshalBinary}. */
    public Result<ByteSlice> gobEncode() {
        return marshalBinary();
    }

    /** The same as {@link #string}. */
    @Override
    public String toString() {
        return string().toString();
    }

    static Time of(long unixSeconds, long nanoseconds, Location location) {
        return new Time(nanoseconds, unixSeconds + YEAR_1_TO_1970, location == UTC ? null : location);
    }

    /** The seconds since the year 1. */
    long seconds() {
        return isMonotonic() ? YEAR_1_TO_1885 + (wall << 1 >>> NANOSECOND_BITS + 1) : ext;
    }

    long offset() {
        return loc == null ? 0 : loc.offsetAt(unix());
    }

    private long epochDay() {
        return Math.floorDiv(unix() + offset(), Calendar.SECONDS_PER_DAY);
    }

    private long secondOfDay() {
        return Math.floorMod(unix() + offset(), Calendar.SECONDS_PER_DAY);
    }

    private boolean isMonotonic() {
        return wall < 0;
    }

    /** As in Go, a time before 1885 or after 2157 has no room for the reading. */
    private Time withMonotonic(long reading) {
        long packed = seconds() - YEAR_1_TO_1885;
        return packed >>> PACKED_SECOND_BITS != 0
                ? this
                : new Time(Long.MIN_VALUE | packed << NANOSECOND_BITS | nanosecond(), reading, loc);
    }

    /** How far this is past a multiple of {@code d} since the year 1, which is too many nanoseconds for a long. */
    private long remainder(long d) {
        if (SECOND % d == 0) {
            return nanosecond() % d;
        }
        if (d % SECOND == 0) {
            return Math.floorMod(seconds(), d / SECOND) * SECOND + nanosecond();
        }
        return BigInteger.valueOf(seconds())
                .multiply(BigInteger.valueOf(SECOND))
                .add(BigInteger.valueOf(nanosecond()))
                .mod(BigInteger.valueOf(d))
                .longValue();
    }
}
