package dev.goslice;

import org.jspecify.annotations.Nullable;

/**
 * Any three results of a function.
 *
 * @param <A> the Java type of the first
 * @param <B> the Java type of the second
 * @param <C> the Java type of the third
 */
public record Triple<A extends @Nullable Object, B extends @Nullable Object, C extends @Nullable Object>(
        A first, B second, C third) {}
