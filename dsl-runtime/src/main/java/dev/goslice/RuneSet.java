package dev.goslice;

import java.util.function.IntPredicate;

/** The runes of a string, as a test. An invalid byte counts as U+FFFD. */
final class RuneSet implements IntPredicate {
    private final GoString members;
    private final long below64;
    private final long from64;

    RuneSet(CharSequence runes) {
        members = GoString.of(runes);
        long low = 0;
        long high = 0;
        for (int at = members.offset; at < members.end(); at++) {
            int c = members.array[at];
            if (c >= Long.SIZE) {
                high |= 1L << c;
            } else if (c >= 0) {
                low |= 1L << c;
            }
        }
        below64 = low;
        from64 = high;
    }

    @Override
    public boolean test(int r) {
        if (r > Unicode.MAX_ASCII) {
            return Search.indexRune(members, r) >= 0;
        }
        return ((r < Long.SIZE ? below64 : from64) >>> r & 1) != 0;
    }
}
