package dev.goslice.checker.symbolic;

import org.jspecify.annotations.Nullable;

/** An immutable list, newest first. */
public record Chain<T>(T head, @Nullable Chain<T> older) {}
