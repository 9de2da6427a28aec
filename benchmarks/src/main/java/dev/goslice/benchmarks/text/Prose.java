package dev.goslice.benchmarks.text;

import static dev.goslice.Go.fromString;
import static dev.goslice.Go.string;
import static dev.goslice.Go.toRunes;

import dev.goslice.ByteSlice;
import dev.goslice.Bytes;
import dev.goslice.GoSlice;
import dev.goslice.GoString;
import dev.goslice.IntSlice;
import dev.goslice.Strings;
import dev.goslice.Unicode;
import dev.goslice.benchmarks.Cases;
import dev.goslice.benchmarks.Inputs;
import dev.goslice.benchmarks.ManyTypes;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Conversions, searches and writers, on text in which about one word in five is not ASCII. */
public class Prose extends Cases {
    @Param({"32", "65536"})
    public int size;

    private GoString text;
    private ByteSlice data;
    private IntSlice runes;
    private GoSlice<GoString> words;
    private String javaText;
    private String[] javaWords;

    @Setup
    public void read() throws IOException {
        GoString all = GoString.copyOf(Inputs.large("wordfreq"));
        text = all.to(size);
        data = fromString(text);
        runes = toRunes(text);
        words = Strings.fields(text);
        javaText = text.toString();
        javaWords = javaText.split("\\s+");

        ManyTypes.use();
        // A real program passes more than one function to each of these.
        Strings.fieldsFunc(all, Unicode::isPunct);
        Strings.fieldsFunc(all, Unicode::isUpper);
        Strings.toTitle(Strings.toLower(all));
    }

    @Benchmark
    public GoString bytesToString() {
        return string(data);
    }

    @Benchmark
    public ByteSlice stringToBytes() {
        return fromString(text);
    }

    @Benchmark
    public IntSlice stringToRunes() {
        return toRunes(text);
    }

    @Benchmark
    public GoString runesToString() {
        return string(runes);
    }

    @Benchmark
    public long rangeRunes() {
        long sum = 0;
        for (GoString.Rune each : text.range()) {
            sum += each.index() ^ each.value();
        }
        return sum;
    }

    @Benchmark
    public int indexByte() {
        return Bytes.indexByte(data, '#');
    }

    @Benchmark
    public int indexWord() {
        return Strings.index(text, "needle");
    }

    @Benchmark
    public int indexWordJdk() {
        return javaText.indexOf("needle");
    }

    @Benchmark
    public GoSlice<GoString> splitString() {
        return Strings.split(text, " ");
    }

    @Benchmark
    public String[] splitStringJdk() {
        return javaText.split(" ", -1);
    }

    @Benchmark
    public GoSlice<ByteSlice> fieldsOfBytes() {
        return Bytes.fields(data);
    }

    @Benchmark
    public GoString replaceAll() {
        return Strings.replaceAll(text, "the", "a");
    }

    @Benchmark
    public GoString toUpper() {
        return Strings.toUpper(text);
    }

    @Benchmark
    public GoString builder() {
        Strings.Builder out = new Strings.Builder();
        for (GoString word : words) {
            out.writeString(word);
            out.writeByte(' ');
        }
        return out.string();
    }

    @Benchmark
    public String builderJdk() {
        StringBuilder out = new StringBuilder();
        for (String word : javaWords) {
            out.append(word).append(' ');
        }
        return out.toString();
    }

    @Benchmark
    public long buffer() {
        Bytes.Buffer queue = new Bytes.Buffer();
        for (GoString word : words) {
            queue.writeString(word);
        }
        long sum = 0;
        while (queue.len() > 0) {
            sum += queue.readByte().value();
        }
        return sum;
    }
}
