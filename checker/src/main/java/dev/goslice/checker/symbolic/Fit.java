package dev.goslice.checker.symbolic;

/** Whether an append stays in its array. */
public enum Fit {
    STAYS,
    MOVES,
    MAYBE
}
