package dev.goslice.effects;

import org.jspecify.annotations.Nullable;

/** How a method in the table of {@link Models} moves values. Operands count from 0, and a receiver comes first. */
public enum Model {
    /** Adds the last operand to the container in operand 0. */
    INSERT,
    /** The same, at the container's front. */
    INSERT_FIRST,
    /** Adds the elements of the last operand to the container in operand 0. */
    ADD_ALL,
    /** Stores operand 1 in every element of operand 0. */
    FILL,
    /** Returns a new container that holds the operands. */
    COLLECT,
    /** Returns a new container with the elements of operand 0. */
    COPY,
    /** Returns the first element. */
    PEEK_FIRST,
    /** Returns the last element. */
    PEEK_LAST,
    /** Removes and returns the first element. */
    TAKE_FIRST,
    /** Removes and returns the last element, or the first if operand 1 is the index 0. */
    TAKE_LAST,
    /** As {@link #TAKE_FIRST}, but returns the element in a record with Go's {@code ok}. */
    RECEIVE_PAIR,
    /** Adds operand 2 to the channel in operand 1. */
    SELECT_SEND,
    /** Returns the value under key operand 1, and may call operand 2 to make it. */
    COMPUTE,
    /** Returns operand 0, or something that holds the same elements. */
    IDENTITY,
    /** Returns operand 0 in a record with Go's {@code ok}. */
    IDENTITY_PAIR,
    /** Returns operand 1 as the value of an interface. */
    BOX,
    /** Returns a pointer to the field of operand 0 that operand 1 names. */
    FIELD_POINTER,
    /** Stands in for Go code that the translator left out. */
    UNTRANSLATED,
    /** Neither keeps nor changes anything, and returns nothing that it was given. */
    NO_EFFECT,
    LOAD(Operation.LOAD),
    STORE(Operation.STORE),
    LOOKUP(Operation.MAP_GET),
    PUT(Operation.MAP_SET),
    REMOVE(Operation.MAP_DELETE),
    LENGTH(Operation.LEN),
    EACH(Operation.EACH);

    /** The operation on Go's values that does the same, if there is one. */
    public final @Nullable Operation operation;

    Model() {
        this(null);
    }

    Model(@Nullable Operation operation) {
        this.operation = operation;
    }
}
