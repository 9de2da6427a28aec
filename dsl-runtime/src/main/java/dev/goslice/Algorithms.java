package dev.goslice;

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
        if (value instanceof String text && s instanceof ObjectSlice<T> strings && type == Go.STRING) {
            return index(strings, text);
        }
        for (int i = 0; i < s.len; i++) {
            if (type.equal(value, s.peek(i))) {
                return i;
            }
        }
        return -1;
    }

    private static int index(ObjectSlice<?> strings, String text) {
        for (int i = 0; i < strings.len; i++) {
            if (text.equals(strings.load(i))) {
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

    void reverse(GoSlice<T> s) {
        for (int low = 0, high = s.len - 1; low < high; low++, high--) {
            s.swap(low, high);
        }
    }

    void sort(GoSlice<T> s) {
        if (s.type.kind == GoType.Kind.STRING) {
            StringSort.sort(s);
        } else {
            MergeSort.sort(s, order(s));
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
