package dev.goslice.checker.symbolic;

/** How far the paths of a method are run. Unlike a {@code Limit}, most methods with a loop reach one of these. */
public final class Horizon {
    /** Rounds of a loop that changes slices, by how many loops are around it. */
    static final int[] ROUNDS = {3, 2, 2, 1};

    /** Paths and rounds while the {@link Budget} suspects nothing. More paths are kept if some block has no other. */
    static final int SURVEY_PATHS = 2;

    static final int SURVEY_ROUNDS = 2;

    /** Rounds of an outermost loop that is known not to be over. */
    static final int CERTAIN_ROUNDS = 5;

    /** Rounds after {@link Widening}: one to pass a test, and one to show what that leads to. */
    static final int LATER_ROUNDS = 2;

    /** Exits considered for a summary among those that differ only in how often they went round. */
    static final int LOOPED_EXITS = 3;

    /** How far back a chain of headers, generations or writes is followed. */
    public static final int ANCESTRY = 128;

    private Horizon() {}
}
