package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Site;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An append that may write into elements which another slice can see.
 *
 * @param site the append, or the call that makes it
 * @param deletes whether it takes elements out, and so moves the later ones
 * @param inPlace whether what it overwrites is the slice that its operand was cut from, which could be meant
 * @param slice what the append extends, quoted
 * @param victim the other slice, as a phrase
 * @param victimSource where the other slice was made or kept
 * @param use where it is read, or for {@link Fate#SHARED} where the write is
 */
public record Collision(
        Site site,
        boolean byCall,
        boolean deletes,
        boolean inPlace,
        String slice,
        String victim,
        @Nullable Expr victimSource,
        Fate fate,
        @Nullable Site use,
        @Nullable Remedy remedy,
        Premise premise) {

    /** An append to a field whose elements a method of another file keeps. */
    public static Collision withSliceKeptElsewhere(Site append, String field) {
        return new Collision(
                append,
                false,
                false,
                false,
                "'" + Keys.memberName(field) + "'",
                "a slice that another class keeps",
                null,
                Fate.KEPT_BEFORE_NEXT_CALL,
                null,
                null,
                new Premise(List.of(), List.of(), List.of()));
    }

    public Collision at(Site append) {
        return new Collision(append, byCall, deletes, inPlace, slice, victim, victimSource, fate, use, remedy, premise);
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
    public record Remedy(Expr expression, String function) {}
}
