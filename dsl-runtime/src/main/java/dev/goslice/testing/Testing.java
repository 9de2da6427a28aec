package dev.goslice.testing;

import dev.goslice.Bytes;
import dev.goslice.GoSlice;
import dev.goslice.GoString;
import dev.goslice.Slices;
import dev.goslice.Strings;
import java.io.PrintStream;
import java.util.function.Consumer;

/**
 * Go's {@code testing} package. {@link #run} runs one test function and reports what happened, for JUnit or any other
 * framework to pass on. The system properties {@code goslice.test.short} and {@code goslice.test.v} stand for Go's flags.
 */
public final class Testing {
    private Testing() {}

    /** How a test ended. */
    public enum Status {
        PASSED,
        FAILED,
        SKIPPED
    }

    /** How a test ended, and what it and its subtests logged. */
    public record Outcome(Status status, String log) {}

    /** Runs a test, with its subtests and clean-ups, on a thread with a large stack. A panic fails it. */
    public static Outcome run(String name, Consumer<T> test) {
        T t = new T();
        t.begin(null, name, () -> test.accept(t));
        t.awaitEnd();
        return t.outcome();
    }

    /**
     * Runs an example, and compares what it writes to standard output with the wanted text, ignoring white space at
     * either end and, if {@code unordered}, the order of the lines. Examples run one at a time.
     */
    public static synchronized Outcome example(Runnable example, String wantedOutput, boolean unordered) {
        return run("example", t -> {
            PrintStream original = System.out;
            Bytes.Buffer written = new Bytes.Buffer();
            System.setOut(new PrintStream(written, true, java.nio.charset.StandardCharsets.UTF_8));
            try {
                example.run();
            } finally {
                System.setOut(original);
            }
            GoString got = Strings.trimSpace(written.string());
            GoString want = Strings.trimSpace(wantedOutput);
            if (!lines(got, unordered).equals(lines(want, unordered))) {
                t.errorf("got:\n%s\nwant%s:\n%s", got, unordered ? " (unordered)" : "", want);
            }
        });
    }

    /**
     * Runs a benchmark for about a second, and returns its nanoseconds per operation. If it has sub-benchmarks, each is
     * printed, and the result is their sum. A failure is thrown as an {@code AssertionError}; a skip gives 0.
     */
    public static double benchmark(Consumer<B> benchmark) {
        B b = new B();
        b.begin(null, "Benchmark", () -> b.measure(benchmark));
        b.awaitEnd();
        if (b.failed()) {
            throw new AssertionError(b.outcome().log());
        }
        return b.nanosPerOperation();
    }

    /** Go's {@code testing.Short}. */
    public static boolean goShort() {
        return Boolean.getBoolean("goslice.test.short");
    }

    /** Whether tests should say more. */
    public static boolean verbose() {
        return Boolean.getBoolean("goslice.test.v");
    }

    /** Whether a test has been started in this JVM. */
    public static boolean testing() {
        return Common.anyBegun;
    }

    /** The kind of coverage being measured, which is none. */
    public static GoString coverMode() {
        return GoString.EMPTY;
    }

    /** Skips the test that calls it, since the JVM's allocations say nothing about Go's. */
    public static double allocsPerRun(long runs, Runnable f) {
        Common running = Common.RUNNING.get();
        if (running != null) {
            running.skip("testing.AllocsPerRun cannot be measured on the JVM");
        }
        throw new UnsupportedOperationException("testing.AllocsPerRun cannot be measured on the JVM");
    }

    private static GoSlice<GoString> lines(GoString text, boolean sorted) {
        GoSlice<GoString> lines = Strings.split(text, "\n");
        if (sorted) {
            Slices.sort(lines);
        }
        return lines;
    }
}
