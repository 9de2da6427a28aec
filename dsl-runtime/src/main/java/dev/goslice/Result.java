package dev.goslice;

import org.jspecify.annotations.Nullable;

/**
 * The results {@code (value, err)}.
 *
 * @param <T> the Java type of the first result
 */
public record Result<T extends @Nullable Object>(
        T value, @Nullable GoError err) {}
