package dev.goslice.optimizer.place;

/** Where one conversion or append puts its array. The numbers are those of the runtime's {@code Placement}. */
final class Mode {
    /** The number of bits that a plan has for each conversion or append. */
    static final int BITS = 3;

    static final int HEAP = 0;

    /** The frame's 32-byte buffer; for an append, once in the frame's life, and only if the slice is empty. */
    static final int BUFFER = 1;

    /** A conversion whose capacity is its length. */
    static final int EXACT = 2;

    /** A conversion that takes the buffer unless it is empty. */
    static final int BUFFER_UNLESS_EMPTY = 3;

    /** An append that grows through the buffer one size class at a time. */
    static final int STEPS = 2;

    /** An append that takes the buffer, for a slice that is later moved to the heap. */
    static final int BUFFER_THEN_MOVED = 3;

    private Mode() {}
}
