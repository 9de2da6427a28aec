package dev.goslice.checker.symbolic;

/** A {@code make} with a length that may not be zero. */
final class Allocation {
    /** The anchor of the make; nothing if it cannot be reported. */
    final String make;

    final Linear length;
    final Linear capacity;
    final boolean numeric;
    final int time;

    /** Whether the make is in the method itself, and not in a callee. */
    boolean own;

    /** Whether any path gives the zeros a value or a use. */
    boolean used;

    Allocation(String make, Linear length, Linear capacity, boolean numeric, int time) {
        this.make = make;
        this.length = length;
        this.capacity = capacity;
        this.numeric = numeric;
        this.time = time;
    }
}
