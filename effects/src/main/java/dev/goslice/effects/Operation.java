package dev.goslice.effects;

/**
 * How a runtime method's result relates to its operands. Operands count from 0, and an instance method's receiver comes
 * first, so {@code s.append(x)} and {@code append(s, x)} read alike.
 */
public enum Operation {
    /** Returns nothing that shares an array or an element with an operand. */
    READ,
    /** A nil slice. */
    NIL,
    /** Zeroed elements: operand 1 is the length, operand 2 the capacity if given. */
    MAKE,
    /** A slice with no spare capacity that holds the operands, leaving out a leading element type. */
    LITERAL,
    /** A string converted to a new slice of bytes or runes. */
    CONVERT,
    /** A new array that shares nothing with the operands. */
    FRESH,
    /** A new array that holds the elements of the slice operands. */
    CLONE,
    /** Operand 0 followed by the other operands. */
    APPEND,
    /** Operand 0 followed by the elements of operand 1, a slice or a string. */
    APPEND_ALL,
    /** Operand 0 followed by some number of new elements. */
    APPEND_SOME,
    /** Operand 1, which comes after a receiver, followed by some number of new elements. */
    APPEND_TO_SECOND,
    /** Operand 0 with the operands from 2 on, or the elements of a slice there, inserted at index operand 1. */
    INSERT,
    /** Operand 0 without the range from operand 1 to operand 2. */
    DELETE,
    /** Operand 0 rewritten in place from some index on, to a length that is not known. */
    REWRITE,
    /** Operand 0 with room for operand 1 more elements. */
    GROW,
    /** Operand 0 without its spare capacity. */
    CLIP,
    /** {@code s[a:b]} or {@code s[a:b:c]}. */
    SLICE,
    /** {@code s[a:]}. */
    FROM,
    /** {@code s[:b]}. */
    TO,
    /** Some part of operand 0, whose capacity still reaches to the end of the array. */
    VIEW,
    /** A slice or record of parts of operand 0. */
    VIEWS,
    /** Copies operand 1 into operand 0. */
    COPY,
    /** The element at operand 1; a struct is copied. */
    GET,
    /** Stores operand 2 at index operand 1. */
    SET,
    /** The struct at operand 1, in place. */
    REF,
    /** The length of a slice, string or map. */
    LEN,
    /** The capacity of a slice. */
    CAP,
    /** Whether a slice or map is nil. */
    IS_NIL,
    /** Calls operand 1 with each element; structs are copied. */
    EACH,
    /** An iterator, list or stream that keeps operand 0 and hands out its elements. */
    ELEMENTS,
    /** An iterable that keeps operand 0 and hands out its structs in place. */
    REFS,
    /** An empty map. */
    MAKE_MAP,
    /** A nil map. */
    NIL_MAP,
    /** The value under key operand 1. */
    MAP_GET,
    /** A record whose {@code value} is the value under key operand 1. */
    MAP_LOOKUP,
    /** Stores operand 2 under key operand 1. */
    MAP_SET,
    /** Removes key operand 1. */
    MAP_DELETE,
    /** A variable that holds the last operand, standing for Go's {@code &v}. */
    NEW_POINTER,
    /** {@code *p}. */
    LOAD,
    /** {@code *p = v}. */
    STORE,
    /** The element type whose values are copies of the class in operand 0. */
    STRUCT_TYPE,
    /** The element type whose values point to the class in operand 0. */
    POINTER_TYPE
}
