package dev.goslice.checker.summary;

import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Site;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a method does, for its callers to replay. The step at position i of a trace defines register
 * {@code parameterCount + i}.
 *
 * @param name a key or a string constant; for a splice or a make, the anchor of its place
 * @param site the place in the method that leads to the step, known only within one compilation
 * @param origin where the step itself is written, likewise
 * @param capture the expression whose value the step stores, likewise
 */
public record Step(
        Kind kind,
        int[] operands,
        String name,
        long number,
        @Nullable Site site,
        @Nullable Site origin,
        @Nullable Expr capture) {

    /** A splice whose harm has been reported, or suppressed, in the method itself. */
    public static final int REPORTED = 1;

    /** A splice that extends a field without storing the result back. */
    public static final int FORK = 1 << 1;

    public static final int REASSIGNS_LOCAL = 1 << 2;
    public static final int REASSIGNS_SHARED = 1 << 3;
    public static final int IN_LOOP = 1 << 4;

    /** An allocation by {@code make}, which fills its length with zeros; or a new map. */
    public static final int ZEROED = 1 << 5;

    /** An allocation whose capacity the program chose. */
    public static final int RESERVED = 1 << 6;

    /** An allocation of numbers, whose zeros can mean something. */
    public static final int NUMERIC = 1 << 7;

    /** A splice of elements that hold no slices. */
    public static final int FLAT = 1 << 8;

    /** An allocation of a Go array, whose length cannot have been meant as a capacity; a reslice of one. */
    public static final int FIXED = 1 << 9;

    /** A splice that takes elements out. */
    public static final int DELETES = 1 << 10;

    /** The names are part of the sidecar format. Operands are listed as a, b, c, d. */
    public enum Kind {
        /** The integer {@code number}. */
        CONSTANT,
        /** {@code a + number * b}. */
        SUM,
        LENGTH,
        SPARE,
        /** Some integer if {@code number} is 0, some length if 1, some spare capacity if 2. */
        SOME_NUMBER,
        SOME_OBJECT,
        TEXT,
        NULL,
        GLOBALS,
        /** An object; a closure if it has a {@code name}. */
        NEW,
        NIL_MAP,
        COPY_STRUCT,
        LOAD,
        STORE,
        /** The element of a under key or index b. */
        LOOKUP,
        /** Puts c in a under key or index b. */
        PUT,
        /** Adds b to the collection a, at the front if {@code number} is 1. */
        INSERT,
        /** The first element of a, or with {@code number} 1 the last. */
        PEEK,
        /** The same, and removes it. */
        TAKE,
        CLEAR,
        /** Checks that the map a may be written. */
        MAP_WRITE,
        /** A slice of length a and capacity b. */
        ALLOCATE,
        /** {@code a[b:c]}, or {@code a[b:c:d]}. */
        RESLICE,
        /** Rewrites a from index b on, to the new length c. */
        SPLICE,
        /** Makes room in a for b more. */
        GROW,
        /** Copies the elements of c into a, at index b. */
        CARRY,
        /** A slice or record of parts of a. */
        PARTS,
        REF,
        /** Reads a and all that it holds. */
        READ,
        /** Reads the element of a at index b. */
        READ_AT,
        /** Writes the elements of a from b to c. */
        WRITE,
        /** The path needs {@code a >= 0}, or with {@code number} 1, {@code a != 0}. */
        ASSUME,
        /** Calls the function a with the other operands. */
        INVOKE
    }

    /** A step with no place in the source. */
    public Step(Kind kind, int[] operands, String name, long number) {
        this(kind, operands, name, number, null, null, null);
    }

    /** The steps that stand for changes which a limit has left out, where the first is to define that register. */
    public static List<Step> leftOut(int register) {
        return List.of(
                new Step(Kind.SOME_OBJECT, new int[0], "", 0),
                new Step(Kind.INVOKE, new int[] {register}, Keys.LEFT_OUT, 0));
    }

    /** Whether it replaces or removes something that its first operand holds. */
    public boolean changesObject() {
        return kind == Kind.STORE || kind == Kind.PUT || kind == Kind.TAKE || kind == Kind.CLEAR;
    }

    public boolean has(int flag) {
        return (number & flag) != 0;
    }
}
