package dev.goslice.checker.ir;

import org.jspecify.annotations.Nullable;

/**
 * A variable that only ever holds a copy of a struct, such as an element read out of a slice or map.
 *
 * @param origin the key of the element class, or for {@link Kind#CALL} of the method
 * @param surelyStruct whether the static type already says that the elements are values
 * @param source the slice that is ranged over, or the call that reads the element
 * @param variable null for a call whose result is used on the spot
 */
public record ElementCopy(
        int register,
        String origin,
        boolean surelyStruct,
        Kind kind,
        Expr source,
        @Nullable String variable) {

    /** How the element was read. */
    public enum Kind {
        RANGE,
        INDEXED_RANGE,
        INDEX,
        MAP_VALUE,
        /** From a map, by a loop or by {@code lookup}. */
        MAP_ENTRY,
        /** By {@code copyOf}, as for a value receiver; it may be of any struct. */
        EXPLICIT,
        /** By a method, if what that returns is a copy. */
        CALL
    }
}
