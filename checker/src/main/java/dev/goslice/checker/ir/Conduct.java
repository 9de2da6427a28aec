package dev.goslice.checker.ir;

/** What a library method does with threads, locks, pools or a buffer of its own. The subject is operand 0. */
public enum Conduct {
    /** Runs its last function on another thread. */
    STARTS,
    /** Waits for another thread. */
    WAITS,
    /** Waits for the next piece of work, which says nothing of whether the last result has been used. */
    RECEIVES,
    LOCKS,
    UNLOCKS,
    /** Runs its function while no other thread does. */
    RUNS_ALONE,
    /** Runs its function when the calling method ends. */
    DEFERS,
    /** Hands its last operand to a pool, from which anybody may take it. */
    RELEASES,
    /** Overwrites the subject's buffer. */
    REFILLS,
    /** Cuts the subject's buffer back to nothing. */
    EMPTIES,
    /** Appends to the subject's buffer. */
    EXTENDS,
    /** Makes an object whose buffer is its operand. */
    WRAPS,
    /** Asks whether two of its operands, or an operand and an element, are equal. */
    COMPARES
}
