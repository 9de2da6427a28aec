package dev.goslice.testing;

import dev.goslice.Fmt;
import dev.goslice.GoName;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Go's {@code testing.B}: what a benchmark function is given. */
@GoName("testing.B")
public final class B extends Common {
    private static final long MOST_OPERATIONS = 1_000_000_000;

    /** How many times to do the work, for a function that does not use {@link #loop}. */
    public long n;

    private long elapsed;
    private long startedAt;
    private boolean timing;

    /** How many more rounds {@link #loop} allows before it looks at the clock. */
    private long roundsLeft;

    private boolean looped;
    private boolean divided;
    private double sumOfParts;

    /** A benchmark that is not running. {@link Testing#benchmark} makes real ones. */
    public B() {}

    /** {@code for b.Loop()}: true until enough time has been measured. What comes before and after is not timed. */
    public boolean loop() {
        return roundsLeft-- > 0 || loopFurther();
    }

    /** Measures and prints a sub-benchmark, and tells whether it has not failed. */
    public boolean run(CharSequence name, Consumer<B> f) {
        divided = true;
        B part = new B();
        part.begin(this, name.toString(), () -> {
            if (isChosen(part.name().toString())) {
                part.measure(f);
            }
        });
        if (part.n > 0 && !part.divided && !part.failed() && !part.skipped()) {
            Fmt.printf("%s\t%d\t%.2f ns/op\n", part.name(), part.n, part.nanosPerOperation());
        }
        sumOfParts += part.nanosPerOperation();
        return !part.failed();
    }

    /** Does {@link #n} operations, shared among as many threads as there are processors. */
    public void runParallel(Consumer<PB> body) {
        AtomicLong left = new AtomicLong(n);
        List<CompletableFuture<Void>> running = new ArrayList<>();
        for (int i = 0; i < Runtime.getRuntime().availableProcessors(); i++) {
            running.add(CompletableFuture.runAsync(() -> body.accept(new PB(left)), work -> new Thread(work).start()));
        }
        running.forEach(CompletableFuture::join);
    }

    /** Starts the clock, which runs already when the function begins. */
    public void startTimer() {
        startedAt = timing ? startedAt : System.nanoTime();
        timing = true;
    }

    /** Stops the clock. */
    public void stopTimer() {
        elapsed = elapsed();
        timing = false;
    }

    /** Forgets the time so far. */
    public void resetTimer() {
        elapsed = 0;
        startedAt = System.nanoTime();
    }

    /** The nanoseconds measured so far. */
    public long elapsed() {
        return timing ? elapsed + System.nanoTime() - startedAt : elapsed;
    }

    /** Ignored: only time is reported. */
    public void setBytes(long bytes) {}

    /** Ignored: only time is reported. */
    public void reportAllocs() {}

    /** Ignored: only time is reported. */
    public void reportMetric(double value, CharSequence unit) {}

    void measure(Consumer<B> f) {
        for (n = 1; ; n = nextCount()) {
            resetTimer();
            startTimer();
            f.accept(this);
            stopTimer();
            if (looped || divided || failed() || isEnough()) {
                return;
            }
        }
    }

    double nanosPerOperation() {
        return divided ? sumOfParts : skipped() || n == 0 ? 0 : (double) elapsed / n;
    }

    private boolean loopFurther() {
        if (!looped) {
            looped = true;
            n = 1;
            roundsLeft = 0;
            resetTimer();
            return true;
        }
        if (isEnough()) {
            stopTimer();
            return false;
        }
        long total = nextCount();
        roundsLeft = total - n - 1;
        n = total;
        return true;
    }

    private boolean isEnough() {
        return fixedCount() > 0 ? n >= fixedCount() : elapsed() >= goal() || n >= MOST_OPERATIONS;
    }

    /** Aims a little past the goal, but grows at most tenfold, since the JIT changes the pace. */
    private long nextCount() {
        if (fixedCount() > 0) {
            return fixedCount();
        }
        double aim = 1.2 * goal() * n / Math.max(elapsed(), 1);
        return Math.min(Math.max((long) Math.min(aim, 10.0 * n), n + 1), MOST_OPERATIONS);
    }

    /** Whether a sub-benchmark is the one that {@code -Dgoslice.test.bench=a/b} names, or is above or below that one. */
    private static boolean isChosen(String fullName) {
        String own = fullName.substring(fullName.indexOf('/') + 1) + "/";
        String chosen = System.getProperty("goslice.test.bench", "");
        return chosen.isEmpty() || own.startsWith(chosen + "/") || (chosen + "/").startsWith(own);
    }

    private static long goal() {
        return 1_000_000 * Long.getLong("goslice.test.benchmillis", 1000);
    }

    private static long fixedCount() {
        return Long.getLong("goslice.test.benchcount", 0);
    }
}
