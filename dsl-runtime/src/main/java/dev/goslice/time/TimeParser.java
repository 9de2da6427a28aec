package dev.goslice.time;

import dev.goslice.GoString;
import dev.goslice.Result;
import dev.goslice.time.TimeLayout.Element;
import dev.goslice.time.TimeLayout.Part;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one time in a layout. */
final class TimeParser {
    private static final int ABSENT = Integer.MIN_VALUE;

    /** Whole hours, up to 23, after a sign. */
    private static final String HOURS = "[-+]0*(?:2[0-3]|1?[0-9])(?![0-9])";

    /** What Go takes for the abbreviation of a zone. */
    private static final Pattern ZONE_NAME =
            Pattern.compile("ChST|MeST|GMT(?:" + HOURS + ")?|" + HOURS + "|(?:[A-Z]{3,4}T|WITA|[A-Z]{3})(?![A-Z])");

    private final CharSequence layout;
    private final String text;
    private int at;

    /** Set if the element just read was malformed. */
    private boolean malformed;

    /** The name of what was out of range in it. */
    private @Nullable String outOfRange;

    private int year;
    private int month = ABSENT;
    private int day = ABSENT;
    private int yearDay = ABSENT;
    private int hour;
    private int minute;
    private int second;
    private int nanosecond;
    private boolean morning;
    private boolean afternoon;
    private boolean utc;
    private int offset = ABSENT;
    private String zoneName = "";

    TimeParser(CharSequence layout, CharSequence text) {
        this.layout = layout;
        this.text = Latin1.decode(text);
    }

    /**
     * A text with no zone is in {@code unzoned}. If it names a zone that {@code local} was using at that time, the
     * result is in {@code local}.
     */
    Result<Time> parse(Location unzoned, Location local) {
        List<Element> elements = TimeLayout.of(layout);
        for (int i = 0; i < elements.size(); i++) {
            Element element = elements.get(i);
            int start = at;
            read(element);
            if (element.part() == Part.SECOND && !malformed && outOfRange == null && !fractionComesNext(elements, i)) {
                optionalFraction();
            }
            if (outOfRange != null) {
                return failure(element.text(), at, ": " + outOfRange + " out of range");
            }
            if (malformed) {
                return failure(element.text(), element.part() == Part.LITERAL ? at : start, "");
            }
        }
        String problem =
                at < text.length() ? "extra text: " + Latin1.quote(Latin1.encode(text.substring(at))) : settleDate();
        return problem != null ? failure("", at, ": " + problem) : new Result<>(locate(unzoned, local), null);
    }

    private static boolean fractionComesNext(List<Element> elements, int after) {
        for (Element later : elements.subList(after + 1, elements.size())) {
            if (later.part() != Part.LITERAL) {
                return later.part() == Part.FRACTION;
            }
        }
        return false;
    }

    private void read(Element element) {
        switch (element.part()) {
            case LITERAL -> literal(element.text());
            case YEAR -> year = digits(4, 4);
            case SHORT_YEAR -> {
                year = signed(2);
                year += year >= 69 ? 1900 : 2000;
            }
            case MONTH -> month = within(number(element), 1, 12, "month");
            case MONTH_NAME -> month = name(Month.NAMES, false) + 1;
            case SHORT_MONTH_NAME -> month = name(Month.NAMES, true) + 1;
            case WEEKDAY -> name(Weekday.NAMES, false);
            case SHORT_WEEKDAY -> name(Weekday.NAMES, true);
            case DAY -> day = number(element);
            case YEAR_DAY -> yearDay = number(element);
            case HOUR -> hour = within(number(element), 0, 23, "hour");
            case HOUR_OF_HALF_DAY -> hour = within(number(element), 0, 12, "hour");
            case HALF_DAY -> halfDay(element);
            case MINUTE -> minute = within(number(element), 0, 59, "minute");
            case SECOND -> second = within(number(element), 0, 59, "second");
            case FRACTION -> fraction(element);
            case OFFSET -> offset(element);
            case ZONE_NAME -> zoneName();
        }
    }

    /** Any run of spaces matches any other, and also the end of the text. */
    private void literal(String literal) {
        for (int i = 0; i < literal.length() && !malformed; i++) {
            if (literal.charAt(i) != ' ') {
                malformed = !skip(literal.charAt(i));
            } else if (i == 0 || literal.charAt(i - 1) != ' ') {
                malformed = at < text.length() && text.charAt(at) != ' ';
                skipSpaces(Integer.MAX_VALUE);
            }
        }
    }

    private int number(Element element) {
        if (element.padding() == ' ') {
            skipSpaces(element.width() - 1);
        }
        return digits(element.text().charAt(0) == '0' ? element.width() : 1, Math.max(element.width(), 2));
    }

    private int digits(int fewest, int most) {
        int start = at;
        int value = 0;
        while (at - start < most && Latin1.isDigit(text, at)) {
            value = value * 10 + text.charAt(at++) - '0';
        }
        malformed |= at - start < fewest;
        return value;
    }

    /** A number of exactly this many characters, of which Go lets the first be a sign. */
    private int signed(int width) {
        boolean negative = skip('-');
        int count = negative || skip('+') ? width - 1 : width;
        return negative ? -digits(count, count) : digits(count, count);
    }

    private int within(int value, int least, int most, String what) {
        if (!malformed && (value < least || value > most)) {
            outOfRange = what;
        }
        return value;
    }

    private int name(List<String> names, boolean shortened) {
        for (int i = 0; i < names.size(); i++) {
            int length = shortened ? 3 : names.get(i).length();
            if (text.regionMatches(true, at, names.get(i), 0, length)) {
                at += length;
                return i;
            }
        }
        malformed = true;
        return 0;
    }

    private void halfDay(Element element) {
        if (skip(element.text())) {
            afternoon = true;
        } else if (skip(TimeFormatter.morning(element))) {
            morning = true;
        } else {
            malformed = true;
        }
    }

    private void fraction(Element element) {
        if (element.trims()) {
            optionalFraction();
        } else if (at + element.width() <= text.length() && (skip('.') || skip(','))) {
            int end = at + element.width() - 1;
            int count = Math.min(end - at, 9);
            nanosecond = scaled(signed(count), count);
            at = end;
            within(nanosecond, 0, Integer.MAX_VALUE, "fractional second");
        } else {
            malformed = true;
        }
    }

    private void optionalFraction() {
        if (Latin1.isDigit(text, at + 1) && (skip('.') || skip(','))) {
            int start = at;
            int value = digits(1, 9);
            nanosecond = scaled(value, at - start);
            at = Latin1.endOfDigits(text, at);
        }
    }

    private static int scaled(int fraction, int digits) {
        return fraction * (int) Math.pow(10, 9 - digits);
    }

    private void offset(Element element) {
        if (element.text().charAt(0) == 'Z' && skip('Z')) {
            utc = true;
            return;
        }
        int start = at;
        int end = start + element.width();
        malformed = end > text.length();
        for (int colon = start + 3; element.hasColons() && colon < end && !malformed; colon += 3) {
            malformed = text.charAt(colon) != ':';
        }
        if (malformed) {
            return;
        }
        int[] fields = new int[3];
        for (int i = 0; i < element.offsetFields(); i++) {
            at = start + 1 + i * (element.hasColons() ? 3 : 2);
            fields[i] = i == 0
                    ? within(digits(2, 2), 0, 24, "time zone offset hour")
                    : within(digits(2, 2), 0, 60, i == 1 ? "time zone offset minute" : "time zone offset second");
        }
        at = end;
        char sign = text.charAt(start);
        malformed |= sign != '+' && sign != '-';
        offset = ((fields[0] * 60 + fields[1]) * 60 + fields[2]) * (sign == '-' ? -1 : 1);
    }

    private void zoneName() {
        if (skip("UTC")) {
            utc = true;
            return;
        }
        Matcher name = ZONE_NAME.matcher(text).region(at, text.length());
        malformed = text.length() - at < 3 || !name.lookingAt();
        if (!malformed) {
            zoneName = name.group();
            at = name.end();
        }
    }

    /** Fills in what the text left out, and returns what is wrong with the date, if anything. */
    private @Nullable String settleDate() {
        if (yearDay != ABSENT) {
            Time.CalendarDate date = Calendar.date(Calendar.epochDay(year, 1, yearDay));
            if (date.year() != year) {
                return "day-of-year out of range";
            }
            if (month != ABSENT && month != date.month()) {
                return "day-of-year does not match month";
            }
            if (day != ABSENT && day != date.day()) {
                return "day-of-year does not match day";
            }
            month = (int) date.month();
            day = (int) date.day();
        }
        month = month == ABSENT ? 1 : month;
        day = day == ABSENT ? 1 : day;
        boolean exists = day >= 1
                && (day <= 28
                        || Calendar.date(Calendar.epochDay(year, month, day)).day() == day);
        return exists ? null : "day out of range";
    }

    private Time locate(Location unzoned, Location local) {
        int hourOfDay = afternoon && hour < 12 ? hour + 12 : morning && hour == 12 ? 0 : hour;
        boolean zoned = utc || offset != ABSENT || !zoneName.isEmpty();
        Time shown = Time.date(year, month, day, hourOfDay, minute, second, nanosecond, zoned ? Time.UTC : unzoned);
        if (utc || !zoned) {
            return shown;
        }
        GoString name = GoString.of(zoneName);
        if (offset != ABSENT) {
            long instant = shown.unix() - offset;
            boolean isLocal =
                    local.offsetAt(instant) == offset && (name.isEmpty() || name.equals(local.abbreviationAt(instant)));
            return Time.of(instant, nanosecond, isLocal ? local : Location.fixed(name, offset));
        }
        OptionalLong known = local.offsetNamed(name, shown.unix());
        if (known.isPresent()) {
            return Time.of(shown.unix() - known.getAsLong(), nanosecond, local);
        }
        // Go keeps the instant as if it were in UTC, even where the name tells an offset.
        boolean tellsOffset = zoneName.startsWith("GMT") && zoneName.length() > 3;
        return shown.in(Location.fixed(name, tellsOffset ? Long.parseLong(zoneName.substring(3)) * 3600 : 0));
    }

    private boolean skip(char c) {
        boolean found = at < text.length() && text.charAt(at) == c;
        at += found ? 1 : 0;
        return found;
    }

    private boolean skip(String word) {
        boolean found = text.startsWith(word, at);
        at += found ? word.length() : 0;
        return found;
    }

    private void skipSpaces(int most) {
        int skipped = 0;
        while (skipped < most && skip(' ')) {
            skipped++;
        }
    }

    private Result<Time> failure(String element, int from, String message) {
        ParseError error = new ParseError();
        error.layout = GoString.of(layout);
        error.value = Latin1.encode(text);
        error.layoutElem = Latin1.encode(element);
        error.valueElem = Latin1.encode(text.substring(from));
        error.message = Latin1.encode(message);
        return new Result<>(Time.ZERO, error);
    }
}
