package dev.goslice.checker.symbolic;

/**
 * Hears what happens on the paths of one method. The engine judges nothing: whether an event is a bug is for the
 * observer of each rule to say. The {@link Machine} tells where in the method an event happens.
 */
public interface Observer {
    /** A new array is made, with the flags of {@code Step}. */
    default void allocated(Slice slice, int flags) {}

    default void resliced(State path, Slice slice, Slice result) {}

    default void spliced(State path, Splice splice, Slice result) {}

    default void read(State path, Read read) {}

    /** The elements between two indices of the array are written. */
    default void written(State path, Slice slice, Linear from, Linear to) {}

    /** A pointer to one of the slice's elements is taken. */
    default void referenced(Slice slice) {}

    default void copied(Slice destination, Slice source) {}

    /** A value goes into a field, an element or an entry. */
    default void stored(State path, Obj owner, Cell cell) {}

    default void mapWritten(Obj map) {}

    /**
     * The traces of a callee have been replayed.
     *
     * @param inFull whether that showed all that the call can do; not so in a loop, or on unknown objects
     */
    default void called(String method, boolean inFull) {}

    /** A path leaves the method. The headers that get out have been {@link #read}. */
    default void left(Exit exit) {}

    /** Whether what it has heard could become a finding. */
    default boolean hasComplaint() {
        return false;
    }
}
