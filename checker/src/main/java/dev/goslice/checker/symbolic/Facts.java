package dev.goslice.checker.symbolic;

import org.jspecify.annotations.Nullable;

/** What a path has established about its symbols: a list that paths share the older part of. */
public final class Facts {
    static final Facts NONE = new Facts(Linear.ZERO, false, null);

    /** Proofs use only the newest facts and chain only a few, which keeps their cost constant. */
    private static final int FACTS_CONSULTED = 24;

    private static final int PROOF_DEPTH = 2;

    /** This fact says {@code term != 0} if {@code unequal}, and otherwise {@code term >= 0}. */
    private final Linear term;

    private final boolean unequal;
    private final @Nullable Facts older;
    private final int count;

    /** The {@link Linear#symbolBits} of this fact, and of it and all older ones. */
    private final long ownSymbols;

    private final long allSymbols;

    private Facts(Linear term, boolean unequal, @Nullable Facts older) {
        this.term = term;
        this.unequal = unequal;
        this.older = older;
        this.count = older == null ? 0 : older.count + 1;
        this.ownSymbols = term.symbolBits();
        this.allSymbols = older == null ? 0 : older.allSymbols | ownSymbols;
    }

    /** These facts and {@code term >= 0}, or null if that is impossible. */
    @Nullable
    Facts withNatural(Linear term) {
        if (term.isConstant()) {
            return term.constant >= 0 ? this : null;
        }
        if (proves(term)) {
            return this;
        }
        if (proves(term.negatedMinusOne())) {
            return null;
        }
        return knowsNonZero(term) ? withNatural(term.plus(-1), this) : new Facts(term, false, this);
    }

    private static @Nullable Facts withNatural(Linear stronger, Facts facts) {
        return facts.proves(stronger.negatedMinusOne()) ? null : new Facts(stronger, false, facts);
    }

    /** These facts and {@code term != 0}, or null if that is impossible. */
    @Nullable
    Facts withNonZero(Linear term) {
        if (proves(term)) {
            return withNatural(term.plus(-1));
        }
        Linear negated = term.times(-1);
        return proves(negated) ? withNatural(negated.plus(-1)) : new Facts(term, true, this);
    }

    public boolean atMost(Linear smaller, Linear larger) {
        return smaller.differsByConstantFrom(larger)
                ? smaller.constant <= larger.constant
                : proves(larger.minus(smaller));
    }

    public boolean less(Linear smaller, Linear larger) {
        return atMost(smaller.plus(1), larger);
    }

    public boolean equal(Linear first, Linear second) {
        return atMost(first, second) && atMost(second, first);
    }

    /** Whether two half-open ranges may have an index in common. */
    public boolean mayOverlap(Linear from, Linear to, Linear otherFrom, Linear otherTo) {
        return !atMost(otherTo, from) && !atMost(to, otherFrom) && !atMost(to, from) && !atMost(otherTo, otherFrom);
    }

    /** What both paths know. */
    Facts sharedWith(Facts other) {
        Facts mine = this;
        Facts theirs = other;
        while (mine != theirs) {
            if (mine.count >= theirs.count && mine.older != null) {
                mine = mine.older;
            } else if (theirs.older != null) {
                theirs = theirs.older;
            }
        }
        return mine;
    }

    boolean includes(Facts earlier) {
        return sharedWith(earlier) == earlier;
    }

    private boolean knowsNonZero(Linear candidate) {
        long bit = 1L << candidate.symbols[0].id;
        for (Facts fact = this;
                fact != null && (fact.allSymbols & bit) != 0 && count - fact.count < FACTS_CONSULTED;
                fact = fact.older) {
            if (fact.unequal
                    && (fact.ownSymbols & bit) != 0
                    && (fact.term.equals(candidate) || fact.term.plus(candidate).isZero())) {
                return true;
            }
        }
        return false;
    }

    private boolean proves(Linear goal) {
        return proves(goal, PROOF_DEPTH);
    }

    /** Proves {@code goal >= 0} by subtracting facts until only sums of lengths remain. */
    private boolean proves(Linear goal, int depth) {
        for (int i = 0; i < goal.symbols.length; i++) {
            if (goal.factors[i] < 0 || !goal.symbols[i].isNatural()) {
                return depth > 0 && eliminates(goal, i, depth);
            }
        }
        for (int i = 0; i < goal.symbols.length && goal.constant < 0 && depth > 0; i++) {
            if (eliminates(goal, i, depth)) {
                return true;
            }
        }
        return goal.constant >= 0;
    }

    private boolean eliminates(Linear goal, int position, int depth) {
        long wanted = goal.factors[position];
        long bit = 1L << goal.symbols[position].id;
        for (Facts fact = this;
                fact != null && (fact.allSymbols & bit) != 0 && count - fact.count < FACTS_CONSULTED;
                fact = fact.older) {
            long offered =
                    fact.unequal || (fact.ownSymbols & bit) == 0 ? 0 : fact.term.factorOf(goal.symbols[position]);
            if (Long.signum(offered) == Long.signum(wanted)
                    && proves(goal.times(Math.abs(offered)).plusTimes(fact.term, -Math.abs(wanted)), depth - 1)) {
                return true;
            }
        }
        return false;
    }
}
