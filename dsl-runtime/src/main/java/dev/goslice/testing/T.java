package dev.goslice.testing;

import dev.goslice.GoName;
import dev.goslice.Lookup;
import dev.goslice.time.Time;
import java.util.function.Consumer;

/** Go's {@code testing.T}: what a test function is given. */
@GoName("testing.T")
public final class T extends Common {
    /** A test that is not running. {@link Testing#run} makes real ones. */
    public T() {}

    /** Runs a subtest until it ends or calls {@link #parallel}, and tells whether it has not failed. */
    public boolean run(CharSequence name, Consumer<T> f) {
        T subtest = new T();
        subtest.begin(this, name.toString(), () -> f.accept(subtest));
        return !subtest.failed();
    }

    /** When the test must have ended, which is never. */
    public Lookup<Time> deadline() {
        return new Lookup<>(Time.ZERO, false);
    }

    /** Pauses a subtest until its parent's function returns; it then runs beside the others that did so. */
    public void parallel() {
        pauseForParent();
    }
}
