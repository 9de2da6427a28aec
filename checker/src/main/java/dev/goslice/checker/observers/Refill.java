package dev.goslice.checker.observers;

import dev.goslice.checker.ir.Site;
import org.jspecify.annotations.Nullable;

/**
 * An append to a field that is cut back past elements which were kept.
 *
 * @param victim null if a method of another file keeps them
 */
public record Refill(Site append, String field, @Nullable Victim victim) {}
