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

    static <S extends GoSlice<?>> S slice(@Nullable S slice) {
        return notNull(slice, "a slice (Go's nil slice is nil(type))");
    }

    static <M extends GoMap<?, ?>> M map(@Nullable M map) {
        return notNull(map, "a map (Go's nil map is nilMap(key, value))");
    }

    static RuntimeException nullInsteadOf(String expected) {
        return new NullPointerException("expected " + expected + ", but got null");
    }

    static RuntimeException wrongSlice(@Nullable GoSlice<?> slice, String element) {
        return slice == null
                ? nullInsteadOf("a []" + element + " (Go's nil slice is nil(type))")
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
