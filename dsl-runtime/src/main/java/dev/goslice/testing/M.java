package dev.goslice.testing;

import dev.goslice.GoName;
import java.util.function.IntSupplier;

/** Go's {@code testing.M}: what {@code TestMain} is given. */
@GoName("testing.M")
public final class M {
    private final IntSupplier tests;

    /** One with no tests. */
    public M() {
        this(() -> 0);
    }

    /** One whose {@link #run} calls {@code tests}, which returns the exit status. */
    public M(IntSupplier tests) {
        this.tests = tests;
    }

    /** Runs the tests, and returns 0 if all passed. */
    public long run() {
        return tests.getAsInt();
    }
}
