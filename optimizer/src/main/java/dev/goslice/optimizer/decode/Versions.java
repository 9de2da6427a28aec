package dev.goslice.optimizer.decode;

import java.util.StringJoiner;

/**
 * Minor versions of Go. Most constants name the first version whose compiler behaves as their comment says. A set of
 * versions is an {@code int} in which bit n stands for Go 1.n.
 */
public final class Versions {
    public static final int OLDEST = 8;

    /** The last version that a set has a bit for. It stands for all future versions. */
    public static final int LAST = Integer.SIZE - 1;

    /** What a function returns as an interface value is on the heap. */
    public static final int RETURNED_BOX = 12;

    /** What a function gets back from calling itself need not be on the heap. */
    public static final int RECURSIVE_RESULT = 13;

    /** A closure's variables do not outlive the loop that the closure is in. */
    public static final int CLOSURE_DEPTH = 13;

    /** A call through a variable that is assigned one closure is a call to that closure. */
    public static final int CLOSURE_CALL = 16;

    /** A closure that is only ever called can return what it captured without sending it to the heap. */
    public static final int CLOSURE_RESULT = 22;

    /** A conversion that is never written shares the string's bytes. */
    public static final int SHARED_STRINGS = 22;

    /** A constant that is converted to bytes gets exactly its length. */
    public static final int EXACT_CONSTANTS = 12;

    /** {@code []byte(x + y)} is joined straight into a slice. */
    public static final int JOINED_INTO_BYTES = 24;

    /** An append to an empty slice may use a buffer in the frame. */
    public static final int APPEND_BUFFER = 25;

    /** A slice that is built by appends may start in that buffer, and be moved to the heap when it escapes. */
    public static final int MOVED_TO_HEAP = 26;

    /** The versions that may place a slice differently from the one before, given the same analysis. */
    public static final int NEW_PLACEMENTS = 1 << EXACT_CONSTANTS
            | 1 << SHARED_STRINGS
            | 1 << JOINED_INTO_BYTES
            | 1 << APPEND_BUFFER
            | 1 << MOVED_TO_HEAP;

    /** A call to an interface whose value is known is a call to the concrete method. */
    public static final int KNOWN_RECEIVER = 16;

    /** A closure all of whose calls are inlined is dropped before escape analysis. */
    public static final int DEAD_CLOSURE = 24;

    /** Closures may cost more than other functions, and a call to a parameter costs less than other calls. */
    public static final int CLOSURE_BUDGET = 24;

    // The first versions that inline a call to a closure, or to an interface whose value is known.
    public static final int INLINED_CLOSURE = 10;
    public static final int INLINED_INTERFACE_CALL = 22;

    // The first versions that inline a function which holds a panic, a call that is not inlined, a loop, a closure or a
    // range.
    public static final int INLINED_PANIC = 11;
    public static final int INLINED_CALLER = 12;
    public static final int INLINED_LOOP = 16;
    public static final int INLINED_CLOSURE_MAKER = 17;
    public static final int INLINED_RANGE = 18;

    /** A function from another package adds its own cost to its caller's. */
    public static final int IMPORTED_COSTS = 10;

    /** A very large function has a smaller budget for what it inlines. */
    public static final int BIG_FUNCTIONS = 11;

    /** The versions that put the list of arguments of an inlined variadic function on the heap. */
    public static final int VARIADIC_ON_HEAP = range(11, 12);

    public static final int ALL = since(OLDEST);

    private Versions() {}

    public static int since(int first) {
        return range(first, LAST);
    }

    public static boolean contains(int versions, int minor) {
        return (versions >>> minor & 1) != 0;
    }

    /** The newest version in a set, which must not be empty. */
    public static int newest(int versions) {
        return LAST - Integer.numberOfLeadingZeros(versions);
    }

    public static int range(int first, int last) {
        return -1 << first & -1 >>> LAST - last;
    }

    /** Names a set that is not empty, as in "Go 1.10, 1.22 to 1.23". */
    public static String describe(int versions) {
        StringJoiner runs = new StringJoiner(", ", "Go ", "");
        for (int rest = versions; rest != 0; ) {
            int first = Integer.numberOfTrailingZeros(rest);
            int last = first + Integer.numberOfTrailingZeros(~(rest >>> first)) - 1;
            runs.add("1." + first + (last == LAST ? " and later" : last > first ? " to 1." + last : ""));
            rest &= ~range(first, last);
        }
        return runs.toString();
    }
}
