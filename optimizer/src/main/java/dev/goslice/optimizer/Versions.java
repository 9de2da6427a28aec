package dev.goslice.optimizer;

import java.util.StringJoiner;

/** Minor versions of Go: those in which its escape analysis changed its mind, and sets of them as bits. */
final class Versions {
    static final int OLDEST = 8;

    /** The last that a set has a bit for. It stands for all that are yet to come. */
    static final int LAST = Integer.SIZE - 1;

    /** What a function returns as an interface value is on the heap. */
    static final int RETURNED_BOX = 12;

    /** What a function gets back from calling itself need not be on the heap. */
    static final int RECURSIVE_RESULT = 13;

    /** A call through a variable that is assigned one closure is a call to that closure. */
    static final int CLOSURE_CALL = 16;

    /** A closure that is only ever called can return what it captured without sending it to the heap. */
    static final int CLOSURE_RESULT = 22;

    /** A conversion that is never written shares the string's bytes. */
    static final int SHARED_STRINGS = 22;

    private Versions() {}

    static int range(int first, int last) {
        return -1 << first & -1 >>> LAST - last;
    }

    /** Names a set that is not empty, as in "Go 1.10, 1.22 to 1.23". */
    static String describe(int versions) {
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
