package dev.goslice;

/**
 * How far a slice grows at once when the class-file pass knows how many single appends are about to follow. A goal is a
 * long that holds the length at which the loop will leave the slice, and above that the length at which it found it.
 */
final class Lookahead {
    // A loop that may fail, as on a corrupt count, must not have cost much more than the appends it made.
    private static final int LEAST_AHEAD = 16;
    private static final int TIMES_AHEAD = 3;

    /** Stands for the first length if the loop cannot end early. */
    private static final int SURE = -1;

    /** The most bytes, as Go counts them, to take ahead of need. Also well short of where Go's growth would panic. */
    private static final long MOST_BYTES = Math.min(Runtime.getRuntime().maxMemory() / 16, 1 << 28);

    private Lookahead() {}

    /** The goal of a loop that appends once for each count from first to last; 0 if it does not run. */
    static long goal(long first, long last, int len, boolean sureToFinish) {
        if (last < first || last - first < 0) {
            return 0;
        }
        long finalLength = Math.min(Math.min(last - first, Integer.MAX_VALUE) + 1 + len, Integer.MAX_VALUE);
        return (long) (sureToFinish ? SURE : len) << Integer.SIZE | finalLength;
    }

    /** The length to make room for now; no more than {@code len} if growth should take its usual single step. */
    static int length(GoType<?> type, int len, long goal) {
        int firstLength = (int) (goal >> Integer.SIZE);
        long length = (int) goal;
        if (firstLength != SURE) {
            length = Math.min(length, len + Math.max((long) TIMES_AHEAD * (len - firstLength), LEAST_AHEAD));
        }
        long size = Math.max(type.size(), Integer.BYTES);
        return (int) (length * size <= MOST_BYTES ? length : MOST_BYTES / size);
    }
}
