package dev.goslice;

/** Thrown to end a goroutine, as {@code runtime.Goexit} does. Deferred calls run, but cannot recover it. */
public final class Goexit extends Error {
    private static final long serialVersionUID = 1;

    /** Makes one to throw. It has no stack trace, since it reports no fault. */
    public Goexit() {
        super("runtime.Goexit", null, false, false);
    }
}
