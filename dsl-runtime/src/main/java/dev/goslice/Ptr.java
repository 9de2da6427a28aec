package dev.goslice;

import org.jspecify.annotations.Nullable;

/**
 * A pointer to a variable, made by {@link Go#ptr}. It is Go's {@code *[]T}, and the way a lambda appends to a local.
 *
 * @param <T> the variable's type
 */
public final class Ptr<T extends @Nullable Object> {
    private T value;

    Ptr(T value) {
        this.value = value;
    }

    /** {@code *p}: the very object that was stored. */
    public T get() {
        return value;
    }

    /** {@code *p = value}, seen by everyone who holds this pointer. */
    public void set(T value) {
        this.value = value;
    }
}
