package dev.goslice.checker.observers;

import dev.goslice.checker.ir.Site;

/**
 * A later call appends to a field, and writes over elements of it that were kept.
 *
 * @param site the append if {@code atAppend}; if that is in another class, the place that keeps the elements
 */
public record Refill(Site site, boolean atAppend, String field, Victim victim) {}
