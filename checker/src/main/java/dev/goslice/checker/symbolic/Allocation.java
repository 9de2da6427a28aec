package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Site;
import org.jspecify.annotations.Nullable;

/** A {@code make} with a length that may not be zero. */
final class Allocation {
    final @Nullable Site site;
    final Linear length;
    final Linear capacity;
    final boolean numeric;
    final int time;

    /** Whether the make is in the method itself, and not in a callee. */
    boolean own;

    /** Whether any path gives the zeros a value or a use. */
    boolean used;

    Allocation(@Nullable Site site, Linear length, Linear capacity, boolean numeric, int time) {
        this.site = site;
        this.length = length;
        this.capacity = capacity;
        this.numeric = numeric;
        this.time = time;
    }
}
