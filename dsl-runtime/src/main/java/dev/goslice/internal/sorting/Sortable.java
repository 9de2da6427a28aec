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

    /** An array, in the order of a comparison of which only the sign's being negative counts. */
    public static <T extends @Nullable Object> Sortable of(T[] items, Comparator<? super T> order) {
        return new Items<>(items, order);
    }

    /** Asks for the length once. */
    public static Sortable of(Sort.Interface data) {
        return new Callbacks(data);
    }

    /** Sorts, leaving equal elements where Go's {@code sort.Sort} does. */
    public final void sort() {
        new PatternDefeatingSort(this).sort();
    }

    /** Sorts, keeping equal elements in their order. */
    public final void sortStably() {
        new SymMergeSort(this).sort();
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

    private static final class Items<T extends @Nullable Object> extends Sortable {
        private final T[] items;
        private final Comparator<? super T> order;

        Items(T[] items, Comparator<? super T> order) {
            super(items.length);
            this.items = items;
            this.order = order;
        }

        @Override
        boolean less(int i, int j) {
            return order.compare(items[i], items[j]) < 0;
        }

        @Override
        void swap(int i, int j) {
            T held = items[i];
            items[i] = items[j];
            items[j] = held;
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
