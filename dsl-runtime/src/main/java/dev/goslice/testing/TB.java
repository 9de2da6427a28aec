package dev.goslice.testing;

import dev.goslice.GoName;
import dev.goslice.GoString;
import dev.goslice.io.Io;
import org.jspecify.annotations.Nullable;

/** Go's {@code testing.TB}: what tests and benchmarks have in common. */
@GoName("testing.TB")
public interface TB {
    /** The name, with those of the tests above it. */
    GoString name();

    /** Adds a line to the log, formatted as by {@code println}. */
    void log(@Nullable Object... args);

    /** Adds a line to the log. */
    void logf(CharSequence format, @Nullable Object... args);

    /** Marks the test as failed, and goes on. */
    void fail();

    /** Marks the test as failed, and ends it. Deferred calls run. */
    void failNow();

    /** Whether it has failed. */
    boolean failed();

    /** Marks the test as skipped, and ends it. Deferred calls run. */
    void skipNow();

    /** Whether it was skipped. */
    boolean skipped();

    /** {@link #log}, then {@link #fail}. */
    void error(@Nullable Object... args);

    /** {@link #logf}, then {@link #fail}. */
    void errorf(CharSequence format, @Nullable Object... args);

    /** {@link #log}, then {@link #failNow}. */
    void fatal(@Nullable Object... args);

    /** {@link #logf}, then {@link #failNow}. */
    void fatalf(CharSequence format, @Nullable Object... args);

    /** {@link #log}, then {@link #skipNow}. */
    void skip(@Nullable Object... args);

    /** {@link #logf}, then {@link #skipNow}. */
    void skipf(CharSequence format, @Nullable Object... args);

    /** Makes the log name the caller of the calling method instead of that method. */
    void helper();

    /** Runs {@code f} once the test and its subtests have ended, last added first. */
    void cleanup(Runnable f);

    /** A new directory, which is removed when the test ends. */
    GoString tempDir();

    /** Sets an environment variable until the test ends. */
    void setenv(CharSequence key, CharSequence value);

    /** Changes the working directory until the test ends. */
    void chdir(CharSequence dir);

    /** A writer to the log. */
    Io.Writer output();

    /** Adds a named value to the log. */
    void attr(CharSequence key, CharSequence value);
}
