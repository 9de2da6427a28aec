package dev.goslice.internal.sorting;

/**
 * A stable sort in place, which merges by Kim and Kutzner's symmetric comparisons. The order of its comparisons and
 * swaps is Go's, so even a comparison that contradicts itself gives Go's result.
 */
final class SymMergeSort {
    private static final int FIRST_RUN = 20;

    private final Sortable data;

    SymMergeSort(Sortable data) {
        this.data = data;
    }

    void sort() {
        long length = data.length;
        for (long from = 0; from < length; from += FIRST_RUN) {
            data.insertionSort((int) from, (int) Math.min(from + FIRST_RUN, length));
        }
        for (long run = FIRST_RUN; run < length; run *= 2) {
            for (long from = 0; from + run < length; from += 2 * run) {
                merge((int) from, (int) (from + run), (int) Math.min(from + 2 * run, length));
            }
        }
    }

    /** Merges the sorted runs on either side of {@code seam}. */
    private void merge(int from, int seam, int to) {
        if (from == seam || seam == to) {
            return;
        }
        if (seam - from == 1) {
            int end = boundary(seam, to, from, 0, true);
            for (int at = seam; at < end; at++) {
                data.swap(at - 1, at);
            }
        } else if (to - seam == 1) {
            int place = boundary(from, seam, seam, 0, false);
            for (int at = seam; at > place; at--) {
                data.swap(at, at - 1);
            }
        } else {
            // Exchanging the blocks between these mirror images leaves each half of the range with its own elements.
            int half = from + to >>> 1;
            int mirror = half + seam;
            int low = boundary(Math.max(from, mirror - to), Math.min(seam, half), mirror - 1, -1, false);
            int high = mirror - low;
            if (low < seam && seam < high) {
                exchangeBlocks(seam, seam - low, high - seam);
            }
            merge(from, low, half);
            merge(half, high, to);
        }
    }

    /**
     * A binary search for the first index whose element belongs after its partner, the one at
     * {@code base + slope * index}. If the partner is from the earlier run, an equal element belongs after it.
     */
    private int boundary(int from, int to, int base, int slope, boolean partnerIsEarlier) {
        int low = from;
        int high = to;
        while (low < high) {
            int index = low + high >>> 1;
            int partner = base + slope * index;
            if (partnerIsEarlier ? !data.less(index, partner) : data.less(partner, index)) {
                high = index;
            } else {
                low = index + 1;
            }
        }
        return low;
    }

    /** Gries and Mills's exchange of the blocks before and after the seam: each round puts the shorter in its place. */
    private void exchangeBlocks(int seam, int lengthBefore, int lengthAfter) {
        int before = lengthBefore;
        int after = lengthAfter;
        while (before > 0) {
            int shorter = Math.min(before, after);
            for (int i = 0; i < shorter; i++) {
                data.swap(seam - before + i, seam + after - shorter + i);
            }
            if (before >= after) {
                before -= shorter;
            } else {
                after -= shorter;
            }
        }
    }
}
