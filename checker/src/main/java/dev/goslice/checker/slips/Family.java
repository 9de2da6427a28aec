package dev.goslice.checker.slips;

/** The kinds of Go value that the library has classes for. */
public enum Family {
    SLICE,
    ARRAY,
    MAP,
    STRING,
    /** Any other class of the library. */
    LIBRARY,
    /** A primitive type, or a class of the JDK or the user. */
    FOREIGN;

    public boolean isContainer() {
        return this == SLICE || this == ARRAY || this == MAP;
    }

    /** Whether Go's zero value is an object here, so that {@code null} stands for nothing in Go. */
    public boolean hasZeroObject() {
        return this == SLICE || this == MAP || this == STRING;
    }
}
