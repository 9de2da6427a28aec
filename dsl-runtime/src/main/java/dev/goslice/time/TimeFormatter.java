package dev.goslice.time;

import dev.goslice.ByteSlice;
import dev.goslice.Go;
import dev.goslice.GoSlice;
import dev.goslice.GoString;
import dev.goslice.time.TimeLayout.Element;

/** Writes one time in a layout. */
final class TimeFormatter {
    private static final int FRACTION_DIGITS = 9;

    private final Time time;
    private final Time.CalendarDate date;
    private final Time.TimeOfDay clock;
    private final StringBuilder out = new StringBuilder(40);

    private TimeFormatter(Time time) {
        this.time = time;
        this.date = time.date();
        this.clock = time.clock();
    }

    static GoString format(Time time, CharSequence layout) {
        TimeFormatter formatter = new TimeFormatter(time);
        for (Element element : TimeLayout.of(layout)) {
            formatter.write(element);
            formatter.out.setLength(formatter.out.length() - formatter.surplus(element));
        }
        return Latin1.encode(formatter.out.toString());
    }

    /** Appends in the pieces that Go does, since that decides the capacity. */
    static ByteSlice append(GoSlice<Byte> b, Time time, CharSequence layout) {
        TimeFormatter formatter = new TimeFormatter(time);
        ByteSlice grown = Go.appendAll(b, "");
        for (Element element : TimeLayout.of(layout)) {
            formatter.out.setLength(0);
            formatter.write(element);
            GoString piece = Latin1.encode(formatter.out.toString());
            int singly = switch (element.part()) {
                case OFFSET -> piece.len();
                case FRACTION ->
                    Math.max(piece.len() - Long.toString(time.nanosecond()).length(), 0);
                default -> 0;
            };
            for (int i = 0; i < singly; i++) {
                grown = Go.append(grown, piece.at(i));
            }
            grown = Go.appendAll(grown, piece.from(singly));
            grown = grown.to(grown.len() - formatter.surplus(element));
        }
        return grown;
    }

    private void write(Element element) {
        switch (element.part()) {
            case LITERAL -> out.append(element.text());
            case YEAR -> number(date.year(), element);
            case SHORT_YEAR -> number(Math.abs(date.year()) % 100, element);
            case MONTH -> number(date.month(), element);
            case MONTH_NAME -> out.append(Month.NAMES.get((int) date.month() - 1));
            case SHORT_MONTH_NAME -> out.append(Month.NAMES.get((int) date.month() - 1), 0, 3);
            case WEEKDAY -> out.append(Weekday.NAMES.get((int) time.weekday()));
            case SHORT_WEEKDAY -> out.append(Weekday.NAMES.get((int) time.weekday()), 0, 3);
            case DAY -> number(date.day(), element);
            case YEAR_DAY -> number(time.yearDay(), element);
            case HOUR -> number(clock.hour(), element);
            case HOUR_OF_HALF_DAY -> number((clock.hour() + 11) % 12 + 1, element);
            case HALF_DAY -> out.append(clock.hour() < 12 ? morning(element) : element.text());
            case MINUTE -> number(clock.min(), element);
            case SECOND -> number(clock.sec(), element);
            case FRACTION -> fraction(element);
            case OFFSET -> offset(element);
            case ZONE_NAME -> zoneName();
        }
    }

    /** "AM" or "am", to go with the layout's "PM" or "pm". */
    static String morning(Element halfDay) {
        return halfDay.text().equals("PM") ? "AM" : "am";
    }

    private void number(long value, Element element) {
        number(value, element.width(), element.padding());
    }

    private void number(long value, int width, char padding) {
        if (value < 0) {
            out.append('-');
        }
        long magnitude = Math.abs(value);
        long bound = 10;
        for (int digits = 1; digits < width; digits++, bound *= 10) {
            if (magnitude < bound) {
                out.append(padding);
            }
        }
        out.append(magnitude);
    }

    private void fraction(Element element) {
        if (!element.trims() || time.nanosecond() != 0) {
            out.append(element.text().charAt(0));
            number(time.nanosecond(), FRACTION_DIGITS, '0');
        }
    }

    /** How many of the chars just written are to be taken back: a fraction is first written in full. */
    private int surplus(Element element) {
        if (element.part() != TimeLayout.Part.FRACTION || element.trims() && time.nanosecond() == 0) {
            return 0;
        }
        int point = out.length() - FRACTION_DIGITS - 1;
        int end = point + Math.min(element.width(), FRACTION_DIGITS + 1);
        while (element.trims() && end > point && (end == point + 1 || out.charAt(end - 1) == '0')) {
            end--;
        }
        return out.length() - end;
    }

    private void offset(Element element) {
        long offset = time.offset();
        if (offset == 0 && element.text().charAt(0) == 'Z') {
            out.append('Z');
            return;
        }
        // The sign is that of the whole minutes.
        boolean west = offset / 60 < 0;
        long seconds = west ? -offset : offset;
        out.append(west ? '-' : '+');
        number(seconds / 3600, 2, '0');
        for (int field = 1; field < element.offsetFields(); field++) {
            out.append(element.hasColons() ? ":" : "");
            number(field == 1 ? seconds / 60 % 60 : seconds % 60, 2, '0');
        }
    }

    private void zoneName() {
        GoString name = time.zone().name();
        if (name.isEmpty()) {
            offset(new Element(TimeLayout.Part.OFFSET, "-0700"));
        } else {
            out.append(Latin1.decode(name));
        }
    }
}
