package dev.goslice;

import org.jspecify.annotations.Nullable;

/** A Go panic. The message is its value as {@code fmt.Sprint} shows it, in the words of the chosen Go version. */
public final class GoPanic extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable Object value;

    /** The panic that was under way when this one began, which Go reports too. */
    @Nullable
    GoPanic earlier;

    /** The end of the goroutine that this panic interrupted, which goes on if it is recovered. */
    @Nullable
    Goexit interrupted;

    boolean recovered;

    GoPanic(@Nullable Object value) {
        super(value instanceof RuntimeFault || value instanceof CharSequence ? value.toString() : null);
        this.value = value == null && Platform.GO >= 21 ? new RuntimeFault("panic called with nil argument") : value;
    }

    /** What {@code recover()} would return: the very argument of {@link Go#panic}, or a {@link RuntimeError}. */
    public @Nullable Object value() {
        return value;
    }

    /** Most values are formatted only now, since Go calls no method of one that is recovered. */
    @Override
    public String getMessage() {
        String plain = super.getMessage();
        return plain != null ? plain : Fmt.sprint(new Object[] {value}).toString();
    }

    /** The panic that Go would have raised where Java threw this, or null if it stands for none. */
    static @Nullable GoPanic behind(Throwable thrown) {
        if (thrown instanceof GoPanic panic) {
            return panic;
        }
        RuntimeError error = errorFor(thrown);
        if (error == null) {
            return null;
        }
        GoPanic panic = new GoPanic(error);
        panic.initCause(thrown);
        return panic;
    }

    /** Whether Go would have panicked where Java threw this. */
    static boolean isBehind(Throwable thrown) {
        return thrown instanceof GoPanic || errorFor(thrown) != null;
    }

    private static @Nullable RuntimeError errorFor(Throwable thrown) {
        if (thrown instanceof NullPointerException) {
            return new RuntimeFault("runtime error: invalid memory address or nil pointer dereference");
        }
        if (thrown instanceof ArithmeticException) {
            // Compiled code throws this without a message, and Math's exact operations speak of overflow.
            boolean overflow = String.valueOf(thrown.getMessage()).contains("overflow");
            return new RuntimeFault("runtime error: integer " + (overflow ? "overflow" : "divide by zero"));
        }
        if (thrown instanceof ClassCastException) {
            return new RuntimeFault("interface conversion: " + thrown.getMessage());
        }
        return null;
    }

    static GoPanic runtimeError(String what) {
        return plainError("runtime error: " + what);
    }

    /** A runtime error whose text has no prefix. */
    static GoPanic plainError(String message) {
        return new GoPanic(new RuntimeFault(message));
    }

    static GoPanic growthOutOfRange() {
        return runtimeError(Platform.GO >= 20 ? "growslice: len out of range" : "growslice: cap out of range");
    }
}
