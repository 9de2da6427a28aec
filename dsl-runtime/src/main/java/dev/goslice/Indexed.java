package dev.goslice;

import org.jspecify.annotations.Nullable;

/**
 * One step of {@code for index, value := range s}.
 *
 * @param <T> the Java type of the elements
 * @param index the element's position
 * @param value the element, copied if it is a struct
 */
public record Indexed<T extends @Nullable Object>(int index, T value) {}
