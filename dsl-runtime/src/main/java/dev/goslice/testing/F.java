package dev.goslice.testing;

import dev.goslice.GoName;
import org.jspecify.annotations.Nullable;

/** Go's {@code testing.F}, so that a file with fuzz tests compiles. They are not run. */
@GoName("testing.F")
public final class F extends Common {
    /** A fuzz test that is not running. */
    public F() {}

    /** Ignores a seed input. */
    public void add(@Nullable Object... args) {}

    /** Skips the test. */
    public void fuzz(@Nullable Object target) {
        skip("fuzz tests are not run");
    }
}
