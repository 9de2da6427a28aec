package dev.goslice;

import java.util.Comparator;

/**
 * A stable sort. Unlike the JDK's it only asks whether one element is less than another, and never throws for an
 * inconsistent answer, so it accepts every comparison function that Go's sorts do.
 */
final class MergeSort<T> {
    private static final int INSERTION_LIMIT = 12;

    private final Comparator<? super T> order;

    private MergeSort(Comparator<? super T> order) {
        this.order = order;
    }

    @SuppressWarnings("unchecked")
    static <T> void sort(GoSlice<T> s, Comparator<? super T> order) {
        T[] items = (T[]) s.loadAll();
        sort(items, Misuse.notNull(order, "a comparison function"));
        s.storeAll(items);
    }

    static <T> void sort(T[] items, Comparator<? super T> order) {
        T[] scratch = items.length > INSERTION_LIMIT ? items.clone() : items;
        new MergeSort<T>(order).sort(scratch, items, 0, items.length);
    }

    /** Sorts a range of {@code items}, given a scratch array that holds the same elements there. */
    private void sort(T[] scratch, T[] items, int from, int to) {
        if (to - from <= INSERTION_LIMIT) {
            insertionSort(items, from, to);
            return;
        }
        int middle = from + to >>> 1;
        sort(items, scratch, from, middle);
        sort(items, scratch, middle, to);
        int left = from;
        int right = middle;
        int at = from;
        if (order.compare(scratch[middle], scratch[middle - 1]) < 0) {
            while (left < middle && right < to) {
                items[at++] = order.compare(scratch[right], scratch[left]) < 0 ? scratch[right++] : scratch[left++];
            }
        }
        System.arraycopy(scratch, left, items, at, middle - left);
        System.arraycopy(scratch, right, items, right, to - right);
    }

    private void insertionSort(T[] items, int from, int to) {
        for (int next = from + 1; next < to; next++) {
            T item = items[next];
            int at = next;
            for (; at > from && order.compare(item, items[at - 1]) < 0; at--) {
                items[at] = items[at - 1];
            }
            items[at] = item;
        }
    }
}
