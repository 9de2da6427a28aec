package dev.goslice.testing;

import dev.goslice.Fmt;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.GoString;
import dev.goslice.Goexit;
import dev.goslice.Lookup;
import dev.goslice.Pointer;
import dev.goslice.Result;
import dev.goslice.Strconv;
import dev.goslice.Strings;
import dev.goslice.Transfer;
import dev.goslice.Unicode;
import dev.goslice.internal.Callers;
import dev.goslice.io.Io;
import dev.goslice.os.Os;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The state and the life of one test or benchmark. As in Go, each has a thread, so that it can pause or be ended. */
public abstract class Common implements TB {
    /** The test that this thread, or the one that started it, belongs to. */
    static final InheritableThreadLocal<@Nullable Common> RUNNING = new InheritableThreadLocal<>();

    static volatile boolean anyBegun;

    /** As large as Go lets a stack grow. Only what is used takes memory. */
    private static final long STACK_BYTES = 1L << 30;

    private static final String INDENT = "    ";

    private final transient StringBuffer log = new StringBuffer();
    private final transient Set<String> helpers = java.util.concurrent.ConcurrentHashMap.newKeySet();
    private final transient Deque<Runnable> cleanups = new java.util.concurrent.ConcurrentLinkedDeque<>();
    private final transient Map<String, Integer> timesNamed = new HashMap<>();
    private final transient Deque<Common> paused = new java.util.concurrent.ConcurrentLinkedDeque<>();

    /** Done when the test ends, or lets its parent go on. */
    private final transient CompletableFuture<Boolean> yielded = new CompletableFuture<>();

    private final transient CompletableFuture<Boolean> bodyReturned = new CompletableFuture<>();
    private final transient CompletableFuture<Boolean> ended = new CompletableFuture<>();

    @Pointer
    private @Nullable Common parent;

    private String name = "";
    private volatile boolean failed;
    private volatile boolean skipped;

    Common() {}

    @Override
    public GoString name() {
        return GoString.of(name);
    }

    @Override
    public void fail() {
        failed = true;
        if (parent != null) {
            parent.fail();
        }
    }

    @Override
    public void log(@Nullable Object... args) {
        record(Fmt.sprintln(args));
    }

    @Override
    public void logf(CharSequence format, @Nullable Object... args) {
        record(Fmt.sprintf(format, args));
    }

    @Override
    public void failNow() {
        fail();
        throw new Goexit();
    }

    @Override
    public boolean failed() {
        return failed;
    }

    @Override
    public void skipNow() {
        skipped = true;
        throw new Goexit();
    }

    @Override
    public boolean skipped() {
        return skipped;
    }

    @Override
    public void error(@Nullable Object... args) {
        log(args);
        fail();
    }

    @Override
    public void errorf(CharSequence format, @Nullable Object... args) {
        logf(format, args);
        fail();
    }

    @Override
    public void fatal(@Nullable Object... args) {
        log(args);
        failNow();
    }

    @Override
    public void fatalf(CharSequence format, @Nullable Object... args) {
        logf(format, args);
        failNow();
    }

    @Override
    public void skip(@Nullable Object... args) {
        log(args);
        skipNow();
    }

    @Override
    public void skipf(CharSequence format, @Nullable Object... args) {
        logf(format, args);
        skipNow();
    }

    @Override
    public void attr(CharSequence key, CharSequence value) {
        logf("%s: %s", key, value);
    }

    @Override
    public void helper() {
        StackTraceElement caller = Callers.outside(Common.class.getPackageName(), 0, Set.of());
        if (caller != null) {
            helpers.add(Callers.method(caller));
        }
    }

    @Override
    public void cleanup(Runnable f) {
        cleanups.push(f);
    }

    @Override
    public GoString tempDir() {
        Result<GoString> made = Os.mkdirTemp("", "goslice-test");
        require("TempDir", made.err());
        cleanup(() -> require("TempDir RemoveAll cleanup", Os.removeAll(made.value())));
        return made.value();
    }

    @Override
    public void setenv(CharSequence key, CharSequence value) {
        Lookup<GoString> before = Os.lookupEnv(key);
        require("cannot set environment variable", Os.setenv(key, value));
        cleanup(before.ok() ? () -> Os.setenv(key, before.value()) : () -> Os.unsetenv(key));
    }

    @Override
    public void chdir(CharSequence dir) {
        GoString before = Os.getwd().value();
        require("Chdir", Os.chdir(dir));
        cleanup(() -> require("Chdir", Os.chdir(before)));
    }

    @Override
    public Io.Writer output() {
        return p -> {
            log.append(Go.string(p));
            return new Transfer(p.len(), null);
        };
    }

    /** Starts the body, and returns when it has ended or has paused to run in parallel. */
    final void begin(@Nullable Common above, String ownName, Runnable body) {
        anyBegun = true;
        parent = above;
        name = above == null ? ownName : above.name + "/" + above.unique(ownName);
        Thread thread = new Thread(null, () -> live(body), name, STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        yielded.join();
    }

    final void awaitEnd() {
        ended.join();
    }

    /** Lets the parent go on, and waits for its function to return. */
    final void pauseForParent() {
        if (parent != null && !yielded.isDone()) {
            parent.paused.add(this);
            yielded.complete(true);
            parent.bodyReturned.join();
        }
    }

    final Testing.Outcome outcome() {
        Testing.Status status =
                failed ? Testing.Status.FAILED : skipped ? Testing.Status.SKIPPED : Testing.Status.PASSED;
        return new Testing.Outcome(status, log.toString());
    }

    private void live(Runnable body) {
        RUNNING.set(this);
        try {
            guarded(body);
            bodyReturned.complete(true);
            paused.forEach(Common::awaitEnd);
            for (Runnable cleanup = cleanups.poll(); cleanup != null; cleanup = cleanups.poll()) {
                guarded(cleanup);
            }
            if (parent != null && (failed || skipped || Testing.verbose())) {
                String verdict = failed ? "FAIL" : skipped ? "SKIP" : "PASS";
                parent.log.append(
                        "--- " + verdict + ": " + name + "\n" + log.toString().indent(INDENT.length()));
            }
        } finally {
            ended.complete(true);
            yielded.complete(true);
        }
    }

    private void guarded(Runnable code) {
        try {
            code.run();
        } catch (Goexit exit) {
            if (!failed && !skipped) {
                log.append("test executed runtime.Goexit\n");
                fail();
            }
        } catch (Throwable thrown) {
            fail();
            java.io.StringWriter trace = new java.io.StringWriter();
            thrown.printStackTrace(new java.io.PrintWriter(trace));
            log.append("panic: ").append(trace);
        }
    }

    /** Go's name for a subtest: no spaces, nothing invisible, and a number if it is empty or taken. */
    private String unique(String wanted) {
        StringBuilder plain = new StringBuilder();
        wanted.codePoints().forEach(r -> {
            String quoted = Strconv.quoteRune(r).toString();
            plain.append(
                    Unicode.isSpace(r)
                            ? "_"
                            : Strconv.isPrint(r) ? Character.toString(r) : quoted.substring(1, quoted.length() - 1));
        });
        synchronized (timesNamed) {
            int earlier = timesNamed.merge(plain.toString(), 1, Integer::sum) - 1;
            return earlier == 0 && !wanted.isEmpty() ? plain.toString() : plain + (earlier < 10 ? "#0" : "#") + earlier;
        }
    }

    private void record(GoString message) {
        StackTraceElement caller = Callers.outside(Common.class.getPackageName(), 0, helpers);
        String place = caller == null || caller.getClassName().startsWith("java.")
                ? ""
                : caller.getFileName() + ":" + caller.getLineNumber() + ": ";
        log.append(place + Strings.trimSuffix(message, "\n").toString().replace("\n", "\n" + INDENT) + "\n");
    }

    private void require(String what, @Nullable GoError err) {
        if (err != null) {
            fatalf("%s: %v", what, err);
        }
    }
}
