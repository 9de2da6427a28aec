package dev.goslice;

import org.jspecify.annotations.Nullable;

/** Errors for what Go's compiler would have refused, or the JVM cannot do. They are not Go panics. */
final class Misuse {
    private Misuse() {}

    static <T> T notNull(@Nullable T value, String expected) {
        if (value == null) {
            throw nullInsteadOf(expected);
        }
        return value;
    }

    static RuntimeException nullInsteadOf(String expected) {
        return new NullPointerException("expected " + expected + ", but got null");
    }

    static RuntimeException wrongSlice(@Nullable GoSlice<?> slice, String element) {
        return slice == null
                ? new NullPointerException("expected a []" + element + ", but got null; a nil slice is nil(type)")
                : new IllegalArgumentException("cannot use []" + slice.type + " as []" + element);
    }

    static RuntimeException wrongValue(@Nullable Object value, GoType<?> type) {
        return value == null
                ? nullInsteadOf("a value of type " + type)
                : new IllegalArgumentException(
                        "cannot use " + value + " (a " + value.getClass().getName() + ") as " + type);
    }

    static RuntimeException tooLarge(long elements) {
        return new IllegalArgumentException(
                "Go would allocate " + elements + " elements here, but a JVM array holds at most " + Growth.MAX_ARRAY);
    }
}
