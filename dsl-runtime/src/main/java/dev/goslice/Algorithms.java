package dev.goslice;

import dev.goslice.internal.sorting.Sortable;
import java.util.Comparator;
import java.util.function.ToIntBiFunction;
import org.jspecify.annotations.Nullable;

/** The loops behind {@link Slices}, for any element type. Each unboxed kind of slice has a subclass that is faster. */
class Algorithms<T extends @Nullable Object> {
    private static final Algorithms<?> GENERAL = new Algorithms<>();

    @SuppressWarnings("unchecked")
    static <T> Algorithms<T> general() {
        return (Algorithms<T>) GENERAL;
    }

    int index(GoSlice<T> s, T value) {
        GoType<T> type = s.type.comparable();
        type.present(value);
        if (s instanceof ObjectSlice<T> objects && type instanceof StringType) {
            return indexOfString(objects, value);
        }
        for (int i = 0; i < s.len; i++) {
            if (type.equal(value, s.peek(i))) {
                return i;
            }
        }
        return -1;
    }

    /** The same loop, with calls that the JIT can inline. */
    private static int indexOfString(ObjectSlice<?> strings, Object text) {
        for (int i = 0; i < strings.len; i++) {
            if (StringType.same(text, strings.load(i))) {
                return i;
            }
        }
        return -1;
    }

    /** Whether slices of the same length have elements that are {@code ==}. */
    boolean equal(GoSlice<T> a, GoSlice<T> b) {
        GoType<T> type = a.type.comparable();
        for (int i = 0; i < a.len; i++) {
            if (!type.equal(a.peek(i), b.peek(i))) {
                return false;
            }
        }
        return true;
    }

    /** The sign of the comparison of the first elements that differ, or else of the lengths. */
    int compare(GoSlice<T> a, GoSlice<T> b) {
        return Integer.signum(compare(a, b, a.type.ordered()::compare));
    }

    static <T, U> int compare(GoSlice<T> a, GoSlice<U> b, ToIntBiFunction<? super T, ? super U> order) {
        for (int i = 0; i < a.len && i < b.len; i++) {
            int sign = order.applyAsInt(a.load(i), b.load(i));
            if (sign != 0) {
                return sign;
            }
        }
        return Integer.compare(a.len, b.len);
    }

    /** Moves the first of each run of equal elements to the front, and returns how many runs there are. */
    int compact(GoSlice<T> s) {
        GoType<T> type = s.type.comparable();
        return Splicing.drop(s, i -> i > 0 && type.equal(s.peek(i), s.peek(i - 1)));
    }

    boolean isSorted(GoSlice<T> s) {
        return isSorted(s, order(s));
    }

    static <T> boolean isSorted(GoSlice<T> s, Comparator<? super T> order) {
        for (int i = s.len - 1; i > 0; i--) {
            if (order.compare(s.load(i), s.load(i - 1)) < 0) {
                return false;
            }
        }
        return true;
    }

    void reverse(GoSlice<T> s) {
        for (int low = 0, high = s.len - 1; low < high; low++, high--) {
            s.swap(low, high);
        }
    }

    void sort(GoSlice<T> s) {
        if (s.type.kind == GoType.Kind.STRING) {
            StringSort.sort(s);
        } else {
            sort(s, order(s), false);
        }
    }

    /** Sorts copies, which are boxed only once, and stores them back even if the comparison panics. */
    @SuppressWarnings("unchecked")
    static <T> void sort(GoSlice<T> s, Comparator<? super T> order, boolean stable) {
        T[] items = (T[]) s.loadAll();
        try {
            Sortable.sort(items, order, stable);
        } finally {
            s.storeAll(items);
        }
    }

    /** The index of the first element that is not less than the target, complemented if it is not the target. */
    int search(GoSlice<T> s, T target) {
        Slices.Position position = search(s, s.type.ordered().present(target), s.type::compare);
        return position.found() ? position.index() : ~position.index();
    }

    static <T, U> Slices.Position search(GoSlice<T> s, U target, ToIntBiFunction<? super T, ? super U> order) {
        int low = 0;
        int high = s.len;
        while (low < high) {
            int middle = low + high >>> 1;
            if (order.applyAsInt(s.load(middle), target) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return new Slices.Position(low, low < s.len && order.applyAsInt(s.load(low), target) == 0);
    }

    /** The greatest or least element of a slice that is not empty. */
    T extreme(GoSlice<T> s, boolean greatest) {
        return extreme(s, greatest, order(s));
    }

    static <T> T extreme(GoSlice<T> s, boolean greatest, Comparator<? super T> order) {
        T best = s.load(0);
        for (int i = 1; i < s.len; i++) {
            T candidate = s.load(i);
            int sign = order.compare(candidate, best);
            if (greatest ? sign > 0 : sign < 0) {
                best = candidate;
            }
        }
        return best;
    }

    static <T> Comparator<T> order(GoSlice<T> s) {
        return s.type.ordered()::compare;
    }
}
