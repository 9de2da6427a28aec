package dev.goslice.benchmarks.packages;

import static dev.goslice.Go.BYTE;
import static dev.goslice.Go.go;
import static dev.goslice.Go.make;
import static dev.goslice.Go.string;
import static dev.goslice.Go.wrap;

import dev.goslice.ByteSlice;
import dev.goslice.Bytes;
import dev.goslice.GoString;
import dev.goslice.Result;
import dev.goslice.Strings;
import dev.goslice.Transfer;
import dev.goslice.benchmarks.Cases;
import dev.goslice.benchmarks.Inputs;
import dev.goslice.bufio.Bufio;
import dev.goslice.bufio.Reader;
import dev.goslice.bufio.Scanner;
import dev.goslice.bufio.Writer;
import dev.goslice.io.Io;
import dev.goslice.log.Log;
import dev.goslice.log.Logger;
import dev.goslice.os.Os;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** {@code io}, {@code bufio}, {@code os} and {@code log}, on some hundreds of kilobytes of prose. */
public class Streams extends Cases {
    private final Io.Writer sink = p -> new Transfer(p.len(), null);
    private final Logger logger = Log.newLogger(sink, "bench: ", Log.LSTD_FLAGS);
    private final Strings.Replacer escaper = Strings.newReplacer("the", "THE", "and", "&", ",", ";", "\n", "<br>");

    private ByteSlice prose;
    private GoString text;
    private GoString scratch;

    @Setup
    public void load() throws IOException {
        prose = wrap(Inputs.large("wordfreq"));
        text = string(prose);
        scratch = Os.mkdirTemp("", "bench").value();
    }

    @TearDown
    public void clean() {
        Os.removeAll(scratch);
    }

    @Benchmark
    public long scanLines() {
        return totalLength(Bufio.newScanner(Bytes.newReader(prose)));
    }

    @Benchmark
    public long scanWords() {
        Scanner words = Bufio.newScanner(Bytes.newReader(prose));
        words.split(Bufio::scanWords);
        return totalLength(words);
    }

    @Benchmark
    public long readString() {
        Reader in = Bufio.newReader(Bytes.newReader(prose));
        long total = 0;
        while (true) {
            Result<GoString> line = in.readString('\n');
            if (line.err() != null) {
                return total;
            }
            total += line.value().len();
        }
    }

    @Benchmark
    public long readByte() {
        Reader in = Bufio.newReader(Bytes.newReader(prose));
        long sum = 0;
        while (true) {
            Io.ByteRead next = in.readByte();
            if (next.err() != null) {
                return sum;
            }
            sum += next.value();
        }
    }

    @Benchmark
    public long readRune() {
        Strings.Reader in = Strings.newReader(text);
        long sum = 0;
        while (true) {
            Io.RuneRead next = in.readRune();
            if (next.err() != null) {
                return sum;
            }
            sum += next.r();
        }
    }

    @Benchmark
    public long writeFields() {
        Writer out = Bufio.newWriter(sink);
        for (GoString word : Strings.fieldsSeq(text)) {
            out.writeString(word);
            out.writeByte(' ');
        }
        return out.buffered();
    }

    @Benchmark
    public long lines() {
        long total = 0;
        for (GoString line : Strings.lines(text)) {
            total += line.len();
        }
        return total;
    }

    @Benchmark
    public GoString replacer() {
        return escaper.replace(text);
    }

    @Benchmark
    public ByteSlice readAll() {
        return Io.readAll(Io.limitReader(Bytes.newReader(prose), prose.len())).value();
    }

    @Benchmark
    public long pipe() {
        Io.Ends ends = Io.pipe();
        go(() -> {
            Io.copyBuffer(ends.writer(), Io.limitReader(Bytes.newReader(prose), prose.len()), make(BYTE, 4096));
            ends.writer().close();
        });
        return Io.copy(Io.DISCARD, ends.reader()).value();
    }

    @Benchmark
    public ByteSlice writeAndReadFile() {
        GoString name = scratch.concat("/prose");
        Os.writeFile(name, prose, 0600);
        return Os.readFile(name).value();
    }

    @Benchmark
    public void logLine() {
        logger.printf("%d bytes", prose.len());
    }

    private static long totalLength(Scanner tokens) {
        long total = 0;
        while (tokens.scan()) {
            total += tokens.bytes().len();
        }
        return total;
    }
}
