package dev.goslice.internal.concurrent;

/** What Go reports as {@code fatal error:} and no {@code recover} can stop. The message is Go's. */
public final class FatalError extends Error {
    private static final long serialVersionUID = 1;

    public FatalError(String message) {
        super(message);
    }
}
