package dev.goslice.benchmarks.utilities;

import static dev.goslice.Go.*;

import dev.goslice.*;
import dev.goslice.benchmarks.Cases;
import dev.goslice.reflect.Reflect;
import dev.goslice.time.Duration;
import dev.goslice.time.Time;
import org.openjdk.jmh.annotations.Benchmark;

/** One call of each. The fields are not final, so that no result can be worked out in advance. */
public class Everyday extends Cases {
    private record Entry(GoString name, LongSlice scores) {}

    private Time time = Time.unix(1_700_000_000, 123_456_789).utc();
    private GoString stamp = string("2023-11-14T22:13:20+01:00");
    private long duration = 3_723_500_000_000L;
    private GoString line = string("alice 42 1.5");
    private GoError wrapped = Fmt.errorf("a: %w", Fmt.errorf("b: %w", Errors.EOF));
    private StructSlice<Entry> entries = entries();
    private StructSlice<Entry> sameEntries = entries();

    private static StructSlice<Entry> entries() {
        StructSlice<Entry> made = nil(struct(Entry.class));
        for (int i = 0; i < 16; i++) {
            made = append(made, new Entry(Strconv.itoa(i), ints(i, 2, 3)));
        }
        return made;
    }

    @Benchmark
    public Time now() {
        return Time.now();
    }

    @Benchmark
    public GoString formatTime() {
        return time.format(Time.RFC3339);
    }

    @Benchmark
    public Time parseTime() {
        return Time.parse(Time.RFC3339, stamp).value();
    }

    @Benchmark
    public GoString formatDuration() {
        return Duration.string(duration);
    }

    @Benchmark
    public int scanThree() {
        return Fmt.sscan(line, ptr(GoString.EMPTY), ptr(0L), ptr(0.0)).n();
    }

    @Benchmark
    public boolean errorsIs() {
        return Errors.is(wrapped, Errors.EOF);
    }

    @Benchmark
    public boolean deepEqual() {
        return Reflect.deepEqual(entries, sameEntries);
    }
}
