package dev.goslice.checker.ir;

/** What an instruction does. {@code a}, {@code b} are its operands, {@code name} and {@code number} its constants. */
public enum Op {
    /** The integer {@code number}. Booleans are 0 and 1. */
    CONSTANT,
    /** The string {@code name}. */
    TEXT,
    NULL,
    /** The object whose fields are the static fields. */
    GLOBALS,
    MOVE,
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    /** Looks at which objects a and b are, and not into them. */
    COMPARE,
    /** The path goes on only if {@code a + number <= b}. */
    ASSUME_AT_MOST,
    ASSUME_EQUAL,
    ASSUME_UNEQUAL,
    /** A new object; a lambda's has the key of its body as {@code name}, and its captures as fields. */
    NEW,
    /** The field {@code name} of a. */
    LOAD,
    /** Stores b in the field {@code name} of a. */
    STORE,
    /** Adds b to the Java collection a, at the front if {@code number} is 1. */
    INSERT,
    /** An element of the Java collection a, the last if {@code number} is 1. */
    PEEK,
    /** Like {@link #PEEK}, and removes it. */
    TAKE,
    /** A method that the table of effects describes, or a JDK method that acts like one. */
    RUNTIME,
    /** The method {@code name}, with the receiver first. */
    CALL,
    /** Like {@link #CALL}, for the one method of a functional interface. */
    INVOKE,
    /** Code that we cannot see into, and that may read every operand. */
    OPAQUE,
    /** Leaves the method with the result a. */
    RETURN
}
