package dev.goslice.checker.summary;

/**
 * One thing that a method does with an array or an object. An action that gives a value stands for that value, so
 * operands are the positions of other actions, or {@link #NONE} for a number, a string or null.
 *
 * @param next the actions that can come after it
 */
public record Action(Kind kind, String name, int flags, int[] operands, int[] next) {
    public static final int NONE = -1;

    /** A view that starts later than its operand; a write that does not start at the front. */
    public static final int SHIFTED = 1;

    /** A view that ends earlier than its operand. */
    public static final int CUT = 1 << 1;

    /** A view or array of length 0; a nil map. */
    public static final int EMPTY = 1 << 2;

    /** A view or array with no spare capacity. */
    public static final int FULL = 1 << 3;

    /** An array whose capacity the program chose. */
    public static final int RESERVED = 1 << 4;

    /** An append or call whose result replaces its operand. */
    public static final int REASSIGNS = 1 << 5;

    public static final int LOCKED = 1 << 6;

    /** The load of a for-each loop's element; a new object that is a pointer into a dropped copy. */
    public static final int RANGED = 1 << 7;

    /** A store at an index, which the next store there replaces; a call that is given a loop's index. */
    public static final int INDEXED = 1 << 8;

    /** A call that may go to an override or a lambda. */
    public static final int VIRTUAL = 1 << 9;

    /** A call of a functional interface's method. */
    public static final int FUNCTION = 1 << 10;

    /** A call that runs on another thread. */
    public static final int STARTED = 1 << 11;

    /** A call that runs when the method ends. */
    public static final int DEFERRED = 1 << 12;

    /** A store into a pool. */
    public static final int RELEASE = 1 << 13;

    /** A store of a number or a string; a call that returns one. */
    public static final int FLAT = 1 << 14;

    /** A load of a Go array, which lies inside its holder. */
    public static final int INLINE = 1 << 15;

    /** An action that the library does inside one of its objects. */
    public static final int INSIDE = 1 << 16;

    /** A store that keeps nothing for long: at a constant index, or into the result of a split. A wait for more work. */
    public static final int PASSING = 1 << 17;

    /** A store into a collection or channel, from which another thread may take it. */
    public static final int QUEUED = 1 << 18;

    /** A store under a key of a map. */
    public static final int KEYED = 1 << 19;

    /** A store of all the elements of another slice. */
    public static final int CARRIED = 1 << 20;

    /** The names are part of the sidecar format. Operands are listed as a, b. */
    public enum Kind {
        /** A method's first actions are its parameters. */
        PARAMETER,
        /** The object whose fields are the static fields. */
        GLOBALS,
        /** Any one of the operands. */
        JOIN,
        /** An object of the class, or a closure of the lambda, that {@code name} gives. */
        NEW,
        ARRAY,
        /** The result of code that cannot be seen. */
        UNKNOWN,
        /** A new object with the fields of a. */
        COPY,
        LOAD,
        /** Stores b in the field {@code name} of a. */
        STORE,
        /** A slice of a's array. */
        VIEW,
        /** A pointer to an element of a. */
        POINTER,
        APPEND,
        /** Deletes from or inserts into a, which moves the later elements. */
        SHIFT,
        /** Overwrites elements of a. */
        WRITE,
        /** Takes elements out of a. */
        CLEAR,
        /** Looks at the elements of a. */
        READ,
        /** Asks whether a equals b. */
        COMPARE,
        CALL,
        RETURN,
        LOCK,
        UNLOCK,
        WAIT,
        /** Only a meeting point of the control flow. */
        NOTHING
    }

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    public int operand(int position) {
        return position < operands.length ? operands[position] : NONE;
    }
}
