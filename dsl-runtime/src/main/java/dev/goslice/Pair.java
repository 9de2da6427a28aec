package dev.goslice;

import org.jspecify.annotations.Nullable;

/**
 * Any two results of a function.
 *
 * @param <A> the Java type of the first
 * @param <B> the Java type of the second
 */
public record Pair<A extends @Nullable Object, B extends @Nullable Object>(A first, B second) {}
