package dev.goslice.benchmarks.text;

import static dev.goslice.Go.*;

import dev.goslice.*;
import dev.goslice.benchmarks.Cases;
import dev.goslice.benchmarks.Inputs;
import dev.goslice.benchmarks.ManyTypes;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** Conversions, searches and writers, on text in which about one word in five is not ASCII. */
public class Prose extends Cases {
    @Param({"32", "65536"})
    public int size;

    private GoString text;
    private GoString validText;
    private ByteSlice data;
    private IntSlice runes;
    private GoSlice<GoString> words;
    private final GoArray<Long, LongSlice> counts = array(INT, 256);
    private String javaText;
    private String[] javaWords;

    @Setup
    @SuppressWarnings("IgnoredResult")
    public void read() throws IOException {
        GoString all = GoString.copyOf(Inputs.large("wordfreq"));
        text = all.to(size);
        validText = Strings.toValidUTF8(text, "?");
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
    public int runeCount() {
        return Utf8.runeCountInString(text);
    }

    @Benchmark
    public boolean validUtf8() {
        return Utf8.validString(validText);
    }

    @Benchmark
    public int countByte() {
        return Strings.count(text, " ");
    }

    @Benchmark
    public GoString join() {
        return Strings.join(words, " ");
    }

    @Benchmark
    public void concatWords(Blackhole results) {
        for (GoString word : words) {
            results.consume(word.concat(": ", word));
        }
    }

    @Benchmark
    public long trimWords() {
        long sum = 0;
        for (GoString word : words) {
            sum += Strings.trim(word, ".,;").len() + Strings.trimSpace(word).len();
        }
        return sum;
    }

    @Benchmark
    public long testWords() {
        long count = 0;
        for (GoString word : words) {
            if (word.is("the") || Strings.hasPrefix(word, "un") || Strings.equalFold(word, "and")) {
                count++;
            }
        }
        return count;
    }

    @Benchmark
    public void countInArray() {
        for (int i = 0; i < data.len(); i++) {
            counts.set(data.at(i), counts.at(data.at(i)) + 1);
        }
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
