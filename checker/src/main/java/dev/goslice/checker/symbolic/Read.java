package dev.goslice.checker.symbolic;

import org.jspecify.annotations.Nullable;

/**
 * A use of the elements between two indices of a slice's array.
 *
 * @param cell where the header was found, unless that is a variable
 * @param index the one element that is looked at in this round, if the read is in a loop
 * @param loopEntered when the loop that varies that index was entered; such a loop reads the whole slice
 */
public record Read(
        Slice slice,
        Linear from,
        Linear to,
        Use use,
        @Nullable Cell cell,
        @Nullable Linear index,
        int loopEntered) {
    /** In place of a time: no loop varies the index. */
    static final int NEVER = Integer.MAX_VALUE;

    /** Why the elements matter. */
    public enum Use {
        LOOKED_AT,
        /** The result of an append begins with them. */
        EXTENDED,
        RETURNED,
        /** They are left in a field of one of the caller's objects, where the next call would replace them. */
        LEFT_IN_FIELD,
        /** They are left in one of the caller's containers, where they stay. */
        LEFT_IN_CONTAINER
    }

    public static Read whole(Slice slice, Use use, @Nullable Cell cell) {
        return new Read(slice, slice.offset, slice.end, use, cell, null, NEVER);
    }
}
