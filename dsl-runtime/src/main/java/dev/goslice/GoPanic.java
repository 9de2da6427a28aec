package dev.goslice;

import org.jspecify.annotations.Nullable;

/** A Go panic. The message is what Go prints after {@code panic: }, in the words of the chosen Go version. */
public final class GoPanic extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable Object value;

    GoPanic(String message) {
        this(message, message);
    }

    GoPanic(String message, @Nullable Object value) {
        super(message);
        this.value = value;
    }

    /** What {@code recover()} would return: the very argument of {@link Go#panic}, or else the message. */
    public @Nullable Object value() {
        return value;
    }

    static GoPanic runtimeError(String what) {
        return new GoPanic("runtime error: " + what);
    }

    static GoPanic growthOutOfRange() {
        return runtimeError(Platform.GO >= 20 ? "growslice: len out of range" : "growslice: cap out of range");
    }
}
