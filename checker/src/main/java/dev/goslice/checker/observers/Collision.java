package dev.goslice.checker.observers;

import dev.goslice.checker.ir.Site;
import dev.goslice.checker.symbolic.Splice;
import org.jspecify.annotations.Nullable;

/**
 * An append that may write into elements which another slice can see.
 *
 * @param site the append, or the call that makes it
 * @param use where the other slice is read, or for {@link Fate#SHARED} where the write is
 */
public record Collision(
        Site site,
        Splice splice,
        Victim victim,
        Fate fate,
        @Nullable Site use,
        Premise premise) {
    /** Whether the site is a call, with the append somewhere inside. */
    public boolean byCall() {
        return !site.equals(splice.origin());
    }

    /** Why the other slice matters. */
    public enum Fate {
        READ,
        RETURNED,
        KEPT,
        /** A loop goes on through the slice as it was, after a round has replaced it with a shorter one. */
        RANGED,
        /** The two slices still share their first elements, and one of those is written. */
        SHARED,
        /** The result is returned, and the next call makes the same append. */
        RETURNED_BEFORE_NEXT_CALL,
        /** The result is kept, and the next call or round makes the same append. */
        KEPT_BEFORE_NEXT_CALL
    }
}
