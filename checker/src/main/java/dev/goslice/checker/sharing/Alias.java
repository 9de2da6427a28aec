package dev.goslice.checker.sharing;

import dev.goslice.checker.ir.Limit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a value may be: an object, or a slice of an array.
 *
 * @param grownAt the append that extended the whole of a slice of the caller's, if that is what this is
 * @param since the action that put it into the field or container where it now is
 */
record Alias(
        Route route,
        End end,
        int flags,
        @Nullable Place grownAt,
        @Nullable Place since) {
    /** It starts later than the array. */
    static final int SHIFTED = 1;

    /** Its route stands for a different array or object each time, as when a list is walked. */
    static final int VAGUE = 1 << 1;

    /** A method gave it out from inside one of its objects. */
    static final int LENT = 1 << 2;

    /** Where a slice ends, compared with the one that the route leads to. */
    enum End {
        SAME,
        CUT,
        EMPTY,
        GROWN,
        /** Made with no spare capacity. */
        FULL,
        /** Stripped of its spare capacity, so that an append copies it. */
        CLIPPED,
        /** Not a slice, but a pointer to the element that the route leads to. */
        POINTER
    }

    Alias(Route route) {
        this(route, End.SAME, 0, null, null);
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    boolean isCut() {
        return end == End.CUT || end == End.EMPTY;
    }

    boolean isSliceInUse() {
        return !has(VAGUE) && end != End.EMPTY && end != End.POINTER;
    }

    boolean hasNoRoom() {
        return end == End.FULL || end == End.CLIPPED;
    }

    Alias with(int more) {
        return (flags & more) == more ? this : new Alias(route, end, flags | more, grownAt, since);
    }

    Alias ending(End other, @Nullable Place append) {
        return new Alias(route, other, flags, append, null);
    }

    Alias storedAt(@Nullable Place place) {
        return since == place ? this : new Alias(route, end, flags, grownAt, place);
    }

    boolean isLike(Alias other) {
        return route == other.route
                && end == other.end
                && flags == other.flags
                && (grownAt == null) == (other.grownAt == null);
    }

    static boolean leadsTo(List<Alias> value, Route route) {
        for (Alias alias : value) {
            if (alias.route == route) {
                return true;
            }
        }
        return false;
    }

    /** Whether the value is, on some path, a later part of the array: then it is handed out piece by piece. */
    static boolean advances(List<Alias> value, Route array) {
        for (Alias alias : value) {
            if (alias.route == array && alias.has(SHIFTED)) {
                return true;
            }
        }
        return false;
    }

    /** Gives {@code first} itself if the second adds nothing. */
    static List<Alias> union(List<Alias> first, List<Alias> second, Limit.Counts limits) {
        if (first == second || first.isEmpty()) {
            return second;
        }
        List<Alias> all = first;
        for (Alias alias : second) {
            if (!contains(all, alias) && !limits.isReached(Limit.ALIASES, all.size())) {
                all = all == first ? new ArrayList<>(first) : all;
                all.add(alias);
            }
        }
        return all;
    }

    private static boolean contains(List<Alias> value, Alias wanted) {
        for (Alias alias : value) {
            if (alias.isLike(wanted)) {
                return true;
            }
        }
        return false;
    }
}
