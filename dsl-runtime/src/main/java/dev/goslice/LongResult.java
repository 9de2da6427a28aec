package dev.goslice;

import org.jspecify.annotations.Nullable;

/** The results {@code (value, err)} for an integer, which is not boxed. */
public record LongResult(long value, @Nullable GoError err) {}
