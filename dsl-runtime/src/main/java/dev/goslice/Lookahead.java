package dev.goslice;

/** How far a slice grows at once when the class-file pass knows how many single appends are about to follow. */
final class Lookahead {
    // A loop that may fail, as on a corrupt count, must not have cost much more than the appends it made.
    private static final int LEAST_AHEAD = 1 << 12;
    private static final int TIMES_AHEAD = 4;

    /** The most bytes, as Go counts them, to take ahead of need. Also well short of where Go's growth would panic. */
    private static final long MOST_BYTES = Math.min(Runtime.getRuntime().maxMemory() / 16, 1 << 28);

    private Lookahead() {}

    /** The length to make room for now; no more than {@code len} if growth should take its usual single step. */
    static int goal(GoType<?> type, int len, int finalLength, boolean sureToFinish) {
        long goal = sureToFinish ? finalLength : Math.min(finalLength, Math.max((long) TIMES_AHEAD * len, LEAST_AHEAD));
        long size = Math.max(type.size(), Integer.BYTES);
        return (int) (goal * size <= MOST_BYTES ? goal : MOST_BYTES / size);
    }

    /** The capacity that a full slice has once single appends have brought it to a length. */
    static int capacity(GoType<?> type, int from, int goal) {
        int cap = from;
        while (cap < goal) {
            cap = Growth.capacity(type, cap, cap, cap + 1L);
        }
        return cap;
    }
}
