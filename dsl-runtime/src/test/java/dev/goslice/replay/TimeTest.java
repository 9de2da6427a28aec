package dev.goslice.replay;

import static dev.goslice.Fmt.sprintf;
import static dev.goslice.Fmt.sprintln;
import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.goslice.*;
import dev.goslice.time.*;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** The twin of testing/oracle/time/main.go. */
class TimeTest {
    private static final List<Location> LOCATIONS = List.of(
            region("America/New_York"),
            region("Europe/Berlin"),
            region("Asia/Kolkata"),
            Time.UTC,
            Time.fixedZone("", -12600),
            Time.fixedZone("ÄST", 3723),
            Time.fixedZone("XYZ", -30),
            Time.fixedZone("FAR", 25 * 3600),
            Time.fixedZone("", -60));

    private Iterator<String> arguments = List.<String>of().iterator();

    @Test
    void everyResultIsGos() throws IOException {
        List<List<String>> rows = Recording.rows("values/time.tsv.gz");
        List<String> wrong = new ArrayList<>();
        Location local = Time.LOCAL;
        Time.LOCAL = LOCATIONS.get(0);
        try {
            for (List<String> row : rows) {
                arguments = row.iterator();
                GoString result = result(arguments.next());
                if (!result.equals(text())) {
                    wrong.add(row + " gave " + Strconv.quoteToASCII(result));
                }
            }
        } finally {
            Time.LOCAL = local;
        }
        assertEquals(12_070, rows.size());
        assertEquals("", String.join("\n", wrong.subList(0, Math.min(wrong.size(), 20))), wrong.size() + " differ");
    }

    private GoString result(String operation) {
        return switch (operation) {
            case "duration" -> duration(number(), number());
            case "parseDuration" -> {
                LongResult parsed = Time.parseDuration(text());
                yield sprintln(new Duration(parsed.value()), parsed.err());
            }
            case "bounds" -> {
                Pair<Time, Time> bounds = time().zoneBounds();
                yield sprintln(bounds.first(), bounds.second());
            }
            case "parts" -> parts(time());
            case "marshal" -> marshal(time());
            case "compare" -> compare(time(), time());
            case "shift" -> shift(time(), number());
            case "carry" -> carry(time(), number(), number(), number());
            case "format" -> format(time(), text());
            case "parse" -> {
                Result<Time> parsed = Time.parse(text(), text());
                yield sprintln(parsed.value(), parsed.value().location(), parsed.err());
            }
            case "parseIn" -> {
                Time parsed = Time.parseInLocation(text(), text(), location()).value();
                yield sprintln(parsed, parsed.location());
            }
            default -> throw new IllegalArgumentException(operation);
        };
    }

    private static GoString duration(long d, long m) {
        return sprintln(
                new Duration(d),
                Duration.hours(d),
                Duration.minutes(d),
                Duration.seconds(d),
                Duration.milliseconds(d),
                Duration.microseconds(d),
                Duration.nanoseconds(d),
                new Duration(Duration.abs(d)),
                new Duration(Duration.round(d, m)),
                new Duration(Duration.truncate(d, m)),
                new Month(m % 15),
                new Weekday(m % 9));
    }

    private static GoString parts(Time t) {
        return Fmt.sprint(t.date().year(), new Month(t.date().month()), t.date().day())
                .concat(
                        sprintln(t.clock().hour(), t.clock().min(), t.clock().sec()),
                        sprintln(t.isoWeek().year(), t.isoWeek().week()),
                        sprintln(t.zone().name(), t.zone().offset()),
                        sprintf("%v %#v\n", t, t),
                        sprintf("%v %v %v %v %v ", t.year(), new Month(t.month()), t.day(), t.hour(), t.minute()),
                        sprintf("%v %v %v %v ", t.second(), t.nanosecond(), new Weekday(t.weekday()), t.yearDay()),
                        sprintf("%v %v %v %v ", t.isZero(), t.isDST(), t.unix(), t.unixMilli()),
                        sprintln(t.unixMicro(), t.unixNano(), t.utc(), t.location()));
    }

    private static GoString marshal(Time t) {
        return encoded(t.marshalText())
                .concat(
                        encoded(t.marshalJSON()),
                        encoded(t.marshalBinary()),
                        encoded(t.appendText(nil(BYTE))),
                        encoded(t.appendBinary(bytes(1))));
    }

    private static GoString compare(Time t, Time u) {
        return sprintln(
                new Duration(t.sub(u)),
                t.compare(u),
                t.before(u),
                t.after(u),
                t.equal(u),
                t.equal(t.utc()),
                equal(t, t.utc()));
    }

    private static GoString shift(Time t, long d) {
        return sprintln(
                t.add(d).utc(),
                t.round(d).utc(),
                t.truncate(d).utc(),
                Time.unixMilli(d).utc(),
                Time.unixMicro(d).utc(),
                Time.unix(7, d).utc());
    }

    private static GoString carry(Time t, long a, long b, long c) {
        return sprintln(
                t.addDate(a, b, c),
                t.addDate(0, 0, 1).addDate(0, 0, -1),
                Time.date(t.year(), t.month(), t.day(), t.hour() + a, b, c, c * 10_000_000, t.location()));
    }

    private static GoString format(Time t, GoString layout) {
        return t.format(layout).concat(encoded(new Result<>(t.appendFormat(nil(BYTE), layout), null)));
    }

    private static GoString encoded(Result<ByteSlice> result) {
        return sprintf("%q %d %v\n", result.value(), cap(result.value()), result.err());
    }

    private static Location region(String name) {
        return Objects.requireNonNull(Time.loadLocation(name).value());
    }

    private long number() {
        return Long.parseLong(arguments.next());
    }

    private GoString text() {
        return Strconv.unquote(arguments.next()).value();
    }

    private Location location() {
        return LOCATIONS.get((int) number());
    }

    private Time time() {
        return Time.unix(number(), number()).in(location());
    }
}
