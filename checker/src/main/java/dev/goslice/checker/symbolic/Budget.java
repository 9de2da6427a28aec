package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Limit;

/**
 * How many paths and rounds a method gets. A short survey is enough while each array has one header in use, which is
 * true of most methods; the first sign of a second makes the run thorough, and code that no path reaches makes it widen.
 */
public final class Budget {
    /** Whether every loop is run beyond its first rounds, to reach code behind a test like {@code len(batch) == 100}. */
    final boolean widens;

    private boolean thorough;
    private boolean skimped;
    private boolean shouldWiden;

    public Budget(boolean thorough) {
        this(thorough, false);
    }

    private Budget(boolean thorough, boolean widens) {
        this.thorough = thorough;
        this.widens = widens;
    }

    /** The budget for another run, after this one was too small. */
    public Budget larger() {
        return new Budget(true, widens || shouldWiden);
    }

    /** No path got to some code that works on slices. */
    void missedCode(boolean loopsWereCutShort) {
        thorough = true;
        shouldWiden = loopsWereCutShort && !widens;
    }

    boolean isThorough() {
        return thorough;
    }

    void suspectIf(boolean sign) {
        thorough |= sign;
    }

    /** A header now sits in a second place, where a later splice of its array could reach it. */
    void copied(Slice header, boolean inLoop) {
        Generation root = header.generation.root;
        root.hasCopy = true;
        suspectIf(root.hasSplice && (inLoop || root.array.field() != null));
    }

    /** Unless the operand is gone, as in {@code s = append(s, x)}, it and the result are two headers of one array. */
    void spliced(Slice operand, Slice result, boolean operandIsGone) {
        suspectIf(operand.generation.root.hasCopy || !operandIsGone);
        result.generation.root.hasSplice = true;
    }

    /** Whether the survey left out something that may matter after all, so that the method must be run again. */
    boolean wasTooSmall() {
        return thorough && skimped || shouldWiden;
    }

    int pathsToKeep(int offered) {
        skimped |= !thorough && offered > Horizon.SURVEY_PATHS;
        return thorough ? Limit.PATHS.value : Horizon.SURVEY_PATHS;
    }

    /** Whether to run a round, counted from 0, that a thorough run would. */
    boolean allowsRound(int round) {
        boolean allowed = thorough || round < Horizon.SURVEY_ROUNDS;
        skimped |= !allowed;
        return allowed;
    }
}
