package dev.goslice.checker.symbolic;

/** The bounds that keep the cost of a method in proportion to its size. Passing one loses findings, and no more. */
final class Limits {
    /** Paths kept at any one point. */
    static final int PATHS = 6;

    /** Rounds of a loop that changes slices, by how many loops are around it. */
    static final int[] ROUNDS = {3, 2, 2, 1};

    /** The same two while the {@link Budget} suspects nothing. More paths are kept if some block has no other. */
    static final int SURVEY_PATHS = 2;

    static final int SURVEY_ROUNDS = 2;

    /** Rounds of an outermost loop that is known not to be over. */
    static final int CERTAIN_ROUNDS = 5;

    /** Instructions run, per instruction of the method, before it goes on with one path and one round. */
    static final int EFFORT = 200;

    /** Exits considered for a summary among those that differ only in how often they went round. */
    static final int LOOPED_EXITS = 3;

    static final int TRACES = 4;
    static final int TRACE_STEPS = 120;
    static final int CLOSURE_DEPTH = 4;

    /** Fields or elements remembered per object. */
    static final int CELLS = 48;

    /** Objects visited by one deep read. */
    static final int REACH = 96;

    /** How far back a chain of headers, generations or writes is followed. */
    static final int ANCESTRY = 128;

    private Limits() {}
}
