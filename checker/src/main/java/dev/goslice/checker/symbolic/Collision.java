package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Site;
import org.jspecify.annotations.Nullable;

/**
 * An append that may write into elements which another slice can see.
 *
 * @param site the append, or the call that makes it
 * @param slice what the append extends, quoted
 * @param victim the other slice, as a phrase
 * @param victimSource where the other slice was made or kept
 * @param use where it is read, or for {@link Fate#SHARED} where the write is
 */
public record Collision(
        Site site,
        boolean byCall,
        String slice,
        String victim,
        @Nullable Expr victimSource,
        Fate fate,
        @Nullable Site use,
        @Nullable Remedy remedy,
        Premise premise) {

    public Collision at(Site append) {
        return new Collision(append, byCall, slice, victim, victimSource, fate, use, remedy, premise);
    }

    /** Why the other slice matters. */
    public enum Fate {
        READ,
        RETURNED,
        KEPT,
        /** The two slices still share their first elements, and one of those is written. */
        SHARED,
        /** The result is returned, and the next call makes the same append. */
        RETURNED_BEFORE_NEXT_CALL,
        /** The result is kept, and the next call or round makes the same append. */
        KEPT_BEFORE_NEXT_CALL
    }

    /** Passing an expression through {@code Slices.clip} or {@code Slices.clone}. */
    public record Remedy(Expr expression, String function) {
        /** The function that replaces a whole loop, where the others wrap the expression. */
        public static final String FILTER = "deleteFunc";
    }
}
