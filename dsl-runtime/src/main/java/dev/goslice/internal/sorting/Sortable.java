package dev.goslice.internal.sorting;

import dev.goslice.sort.Sort;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Elements that are compared and swapped by index. There are only two kinds, so that the JIT inlines both. */
public abstract sealed class Sortable {
    final int length;

    private Sortable(int length) {
        this.length = length;
    }

    /** Sorts an array. Of the comparison, only whether it is negative counts. If it throws, the work so far is kept. */
    public static <T extends @Nullable Object> void sort(T[] items, Comparator<? super T> order, boolean stable) {
        Items<T> sortable = new Items<>(items.clone(), order);
        try {
            sort(sortable, stable);
        } finally {
            for (int i = 0; i < items.length; i++) {
                items[i] = sortable.items[sortable.positions[i]];
            }
        }
    }

    /** Sorts a collection, asking for its length once. */
    public static void sort(Sort.Interface data, boolean stable) {
        sort(new Callbacks(data), stable);
    }

    private static void sort(Sortable data, boolean stable) {
        if (stable) {
            new SymMergeSort(data).sort();
        } else {
            new PatternDefeatingSort(data).sort();
        }
    }

    abstract boolean less(int i, int j);

    abstract void swap(int i, int j);

    final void insertionSort(int from, int to) {
        for (int next = from + 1; next < to; next++) {
            sink(next, from);
        }
    }

    /** Moves an element down past the greater ones before it, but no further than {@code floor}. */
    final void sink(int index, int floor) {
        for (int at = index; at > floor && less(at, at - 1); at--) {
            swap(at, at - 1);
        }
    }

    /** Sorts an array of indices, since every store of a reference costs the collector some work. */
    private static final class Items<T extends @Nullable Object> extends Sortable {
        private final T[] items;
        private final int[] positions;
        private final Comparator<? super T> order;

        Items(T[] items, Comparator<? super T> order) {
            super(items.length);
            this.items = items;
            this.order = order;
            positions = new int[items.length];
            for (int i = 0; i < positions.length; i++) {
                positions[i] = i;
            }
        }

        @Override
        boolean less(int i, int j) {
            return order.compare(items[positions[i]], items[positions[j]]) < 0;
        }

        @Override
        void swap(int i, int j) {
            int held = positions[i];
            positions[i] = positions[j];
            positions[j] = held;
        }
    }

    private static final class Callbacks extends Sortable {
        private final Sort.Interface data;

        Callbacks(Sort.Interface data) {
            super(lengthOf(data));
            this.data = data;
        }

        private static int lengthOf(Sort.Interface data) {
            long length = data.len();
            if (length > Integer.MAX_VALUE) {
                throw new IllegalArgumentException("cannot sort " + length + " elements; the limit is 2^31 - 1");
            }
            return (int) Math.max(length, 0);
        }

        @Override
        boolean less(int i, int j) {
            return data.less(i, j);
        }

        @Override
        void swap(int i, int j) {
            data.swap(i, j);
        }
    }
}
