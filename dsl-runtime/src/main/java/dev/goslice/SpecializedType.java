package dev.goslice;

import org.jspecify.annotations.Nullable;

/**
 * A Go type whose slices have a class of their own, so that {@code make(INT, n)} is a {@link LongSlice}.
 *
 * @param <T> the Java type of the values
 * @param <S> the class of their slices
 */
public abstract class SpecializedType<T, S extends GoSlice<T>> extends GoType<T> {
    SpecializedType(Kind kind, int size, int bits, @Nullable T sharedZero) {
        super(kind, size, bits, sharedZero);
    }

    @SuppressWarnings("unchecked")
    final S cast(GoSlice<T> slice) {
        return (S) slice;
    }

    @Override
    GoSlice<T> onArray(T[] array) {
        throw new IllegalArgumentException("a []" + this + " is unboxed; wrap a primitive array instead");
    }

    final long integerValue(@Nullable Object value) {
        if (value instanceof Long || value instanceof Integer || value instanceof Byte || value instanceof Short) {
            return ((Number) value).longValue();
        }
        if (value instanceof Character character) {
            return character;
        }
        throw Misuse.wrongValue(value, this);
    }

    final double floatValue(@Nullable Object value) {
        return value instanceof Double || value instanceof Float ? ((Number) value).doubleValue() : integerValue(value);
    }
}
