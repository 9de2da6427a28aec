package dev.goslice.benchmarks.ports;

import static dev.goslice.Go.wrap;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.goslice.ByteSlice;
import dev.goslice.Bytes;
import dev.goslice.GoError;
import dev.goslice.benchmarks.Cases;
import dev.goslice.benchmarks.Inputs;
import dev.goslice.samples.JsonTokens;
import dev.goslice.samples.LineDiff;
import dev.goslice.samples.Lzw;
import dev.goslice.samples.Routes;
import dev.goslice.samples.WordFreq;
import java.io.IOException;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Whole programs, from input bytes to output bytes. On two cores the JIT needs some five seconds for each. */
@Warmup(iterations = 10, time = 600, timeUnit = MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = MILLISECONDS)
public class Ports extends Cases {
    @Param({"small", "large"})
    public String input = "";

    private ByteSlice uncompressed;
    private ByteSlice documents;
    private ByteSlice revisions;
    private ByteSlice prose;
    private ByteSlice atlas;

    @Setup
    public void read() throws IOException {
        uncompressed = read("lzw");
        documents = read("jsontokens");
        revisions = read("linediff");
        prose = read("wordfreq");
        atlas = read("routes");
    }

    @Benchmark
    public Bytes.Buffer lzw() {
        return run(Lzw::run, uncompressed);
    }

    @Benchmark
    public Bytes.Buffer jsonTokens() {
        return run(JsonTokens::run, documents);
    }

    @Benchmark
    public Bytes.Buffer lineDiff() {
        return run(LineDiff::run, revisions);
    }

    @Benchmark
    public Bytes.Buffer wordFreq() {
        return run(WordFreq::run, prose);
    }

    @Benchmark
    public Bytes.Buffer routes() {
        return run(Routes::run, atlas);
    }

    private ByteSlice read(String sample) throws IOException {
        return wrap(input.equals("small") ? Inputs.small(sample) : Inputs.large(sample));
    }

    private static Bytes.Buffer run(BiFunction<ByteSlice, Bytes.Buffer, @Nullable GoError> program, ByteSlice input) {
        Bytes.Buffer out = new Bytes.Buffer();
        GoError err = program.apply(input, out);
        if (err != null) {
            throw new IllegalStateException(err.toString());
        }
        return out;
    }
}
