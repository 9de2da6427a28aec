package dev.goslice.internal.sorting;

import dev.goslice.internal.Chosen;

/**
 * Orson Peters's pattern-defeating quicksort. The thresholds, and the order of the comparisons and swaps, are Go's:
 * they decide where equal elements end up. Ranges include {@code from} and not {@code to}.
 */
final class PatternDefeatingSort {
    private static final int MOST_FOR_INSERTION = 12;

    /** From this length, the pivot is a median of three medians, and a few misplaced elements are worth moving. */
    private static final int LONG = 50;

    private static final int MOST_REPAIRS = 5;

    /** Four medians of three comparisons each, every one of which found its pair in descending order. */
    private static final int ALL_INVERTED = 12;

    /** Go 1.24 changed the numbers that break up a pattern. */
    private static final boolean OLD_SHIFTS = Chosen.TOOLCHAIN.minor() < 24;

    private final Sortable data;

    /** How many of the pairs compared in choosing the latest pivot were out of order. */
    private int inversions;

    /** Whether the latest partition had to exchange elements. */
    private boolean exchanged;

    PatternDefeatingSort(Sortable data) {
        this.data = data;
    }

    void sort() {
        sort(0, data.length, bitLength(data.length));
    }

    /** After {@code chances} lopsided partitions, heapsort keeps the time from going quadratic. */
    private void sort(int start, int end, int chances) {
        int from = start;
        int to = end;
        int left = chances;
        boolean lopsided = false;
        boolean disordered = false;
        while (to - from > MOST_FOR_INSERTION && left > 0) {
            if (lopsided) {
                scramble(from, to - from);
                left--;
            }
            int pivot = pivot(from, to - from);
            if (inversions == ALL_INVERTED) {
                reverse(from, to);
                pivot = from + (to - 1 - pivot);
            }
            boolean looksSorted = inversions % ALL_INVERTED == 0 && !lopsided && !disordered;
            if (looksSorted && repair(from, to)) {
                return;
            }
            // Nothing here is less than the element before the range. So if the pivot is no greater, it is the least.
            boolean pivotIsLeast = from > 0 && !data.less(from - 1, pivot);
            data.swap(from, pivot);
            int split = partition(from, to, pivotIsLeast);
            if (pivotIsLeast) {
                from = split;
                continue;
            }
            int middle = split - 1;
            data.swap(middle, from);
            disordered = exchanged;
            lopsided = Math.min(middle - from, to - middle) < (to - from) / 8;
            // Recursing into the shorter side bounds the depth.
            if (middle - from < to - middle) {
                sort(from, middle, left);
                from = split;
            } else {
                sort(split, to, left);
                to = middle;
            }
        }
        if (to - from > MOST_FOR_INSERTION) {
            heapSort(from, to - from);
        } else {
            data.insertionSort(from, to);
        }
    }

    /** Splits what follows the pivot, which is first, and returns where the upper part starts. */
    private int partition(int pivot, int to, boolean equalsGoLow) {
        int low = pivot + 1;
        int high = to - 1;
        exchanged = false;
        while (true) {
            while (low <= high && goesLow(low, pivot, equalsGoLow)) {
                low++;
            }
            while (low <= high && !goesLow(high, pivot, equalsGoLow)) {
                high--;
            }
            if (low > high) {
                // They are two apart if an inconsistent comparison put one element on both sides.
                return equalsGoLow ? low : high + 1;
            }
            data.swap(low++, high--);
            exchanged = true;
        }
    }

    private boolean goesLow(int index, int pivot, boolean equalsGoLow) {
        return equalsGoLow ? !data.less(pivot, index) : data.less(index, pivot);
    }

    private int pivot(int from, int length) {
        inversions = 0;
        int quarter = length / 4;
        return median(
                sample(from + quarter, length), sample(from + 2 * quarter, length), sample(from + 3 * quarter, length));
    }

    private int sample(int index, int length) {
        return length < LONG ? index : median(index - 1, index, index + 1);
    }

    /** The index of the middle one of three elements, found by three comparisons and no swap. */
    private int median(int a, int b, int c) {
        boolean firstTwo = inverted(a, b);
        int lesser = firstTwo ? b : a;
        int greater = firstTwo ? a : b;
        int notGreatest = inverted(greater, c) ? c : greater;
        return inverted(lesser, notGreatest) ? lesser : notGreatest;
    }

    private boolean inverted(int earlier, int later) {
        boolean inverted = data.less(later, earlier);
        inversions += inverted ? 1 : 0;
        return inverted;
    }

    /** Tries to finish a range that is nearly sorted by moving a few elements, and says whether that was enough. */
    private boolean repair(int from, int to) {
        int at = from + 1;
        for (int repairs = 0; repairs < MOST_REPAIRS; repairs++) {
            while (at < to && !data.less(at, at - 1)) {
                at++;
            }
            if (at == to || to - from < LONG) {
                return at == to;
            }
            data.swap(at, at - 1);
            if (at - 1 > from) {
                data.sink(at - 1, 0);
            }
            for (int next = at + 1; next < to && data.less(next, next - 1); next++) {
                data.swap(next, next - 1);
            }
        }
        return false;
    }

    /** Exchanges the three elements in the middle with others, drawn by Marsaglia's xorshift from the length. */
    private void scramble(int from, int length) {
        long random = length;
        for (int step = -1; step <= 1; step++) {
            random ^= random << 13;
            random ^= random >>> (OLD_SHIFTS ? 17 : 7);
            random ^= random << (OLD_SHIFTS ? 5 : 17);
            long drawn = random & (1L << bitLength(length)) - 1;
            data.swap(from + length / 4 * 2 + step, from + (int) (drawn < length ? drawn : drawn - length));
        }
    }

    private void reverse(int from, int to) {
        for (int i = 0; i < (to - from) / 2; i++) {
            data.swap(from + i, to - 1 - i);
        }
    }

    private void heapSort(int base, int length) {
        for (int parent = (length - 1) / 2; parent >= 0; parent--) {
            restoreHeap(base, parent, length);
        }
        for (int size = length - 1; size >= 0; size--) {
            data.swap(base, base + size);
            restoreHeap(base, 0, size);
        }
    }

    private void restoreHeap(int base, int top, int size) {
        for (int parent = top; parent < size / 2; ) {
            int first = 2 * parent + 1;
            int greater = first + 1 < size && data.less(base + first, base + first + 1) ? first + 1 : first;
            if (!data.less(base + parent, base + greater)) {
                return;
            }
            data.swap(base + parent, base + greater);
            parent = greater;
        }
    }

    private static int bitLength(int n) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(n);
    }
}
