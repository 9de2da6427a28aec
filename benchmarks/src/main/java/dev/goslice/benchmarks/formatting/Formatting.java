package dev.goslice.benchmarks.formatting;

import static dev.goslice.Go.ints;
import static dev.goslice.Go.string;

import dev.goslice.Fmt;
import dev.goslice.GoString;
import dev.goslice.LongSlice;
import dev.goslice.Strconv;
import dev.goslice.benchmarks.Cases;
import dev.goslice.benchmarks.ManyTypes;
import java.io.OutputStream;
import java.util.Locale;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** {@code fmt} and {@code strconv}. */
public class Formatting extends Cases {
    private record Point(long x, long y) {}

    private GoString name = string("Zoë");
    private String javaName = "Zoë";
    private long count = 1234567;
    private double price = 1234.5678;
    private LongSlice counts = ints(3, 14, 159, 2653, 58979, 323846, 26, 4);
    private Point origin = new Point(640, -480);
    private GoString digits = string("1234567");
    private GoString decimal = string("1234.5678");
    private GoString sentence = string("She said \"no\",\tand left the café.");

    /** A real program formats more than one kind of thing. */
    @Setup
    public void useEveryKindOfOperand() {
        ManyTypes.use();
        for (int i = 0; i < 2000; i++) {
            Fmt.fprintf(
                    OutputStream.nullOutputStream(),
                    "%5d %g %v %v %t %q %x",
                    i,
                    price,
                    counts,
                    origin,
                    true,
                    javaName,
                    name);
        }
    }

    @Benchmark
    public GoString sprintfWords() {
        return Fmt.sprintf("%s has %d items in %-8s", name, count, name);
    }

    @Benchmark
    public String sprintfWordsJdk() {
        return String.format(Locale.ROOT, "%s has %d items in %-8s", javaName, count, javaName);
    }

    @Benchmark
    public GoString sprintfFloat() {
        return Fmt.sprintf("%10.2f", price);
    }

    @Benchmark
    public GoString sprintfValues() {
        return Fmt.sprintf("%v %+v", counts, origin);
    }

    @Benchmark
    public GoString itoa() {
        return Strconv.itoa(count);
    }

    @Benchmark
    public long atoi() {
        return Strconv.atoi(digits).value();
    }

    @Benchmark
    public GoString formatFloat() {
        return Strconv.formatFloat(price, 'g', -1, 64);
    }

    @Benchmark
    public String formatFloatJdk() {
        return Double.toString(price);
    }

    @Benchmark
    public double parseFloat() {
        return Strconv.parseFloat(decimal, 64).value();
    }

    @Benchmark
    public GoString quote() {
        return Strconv.quote(sentence);
    }
}
