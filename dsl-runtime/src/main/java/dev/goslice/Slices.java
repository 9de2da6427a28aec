package dev.goslice;

import java.lang.constant.Constable;
import java.util.Comparator;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;

/**
 * Go's {@code slices} package, with its aliasing and capacities. Functions are given copies of struct elements. From Go
 * 1.22 on, a function that shortens a slice zeroes the elements that it leaves behind; versions before 1.21, which lack
 * the package, behave as 1.21 does.
 */
public final class Slices {
    /**
     * The results of a binary search.
     *
     * @param index where the target is, or would be inserted
     * @param found whether it is there
     */
    public record Position(int index, boolean found) {}

    private Slices() {}

    /** {@code s[:len(s):len(s)]}: shares the array, but the next append to it copies. */
    @CheckReturnValue
    public static <S extends GoSlice<?>> S clip(S s) {
        return GoSlice.like(s, s.view(0, s.len, s.len));
    }

    /** A copy on a new array, which may have spare capacity. Nil stays nil. */
    @CheckReturnValue
    public static <T, S extends GoSlice<T>> S clone(S s) {
        return GoSlice.like(s, s.view(0, 0, 0).pushAll(s));
    }

    /** The same elements with room for {@code n} more: on the same array if it has that room, or else on a new one. */
    @CheckReturnValue
    public static <S extends GoSlice<?>> S grow(S s, long n) {
        requireNotNegative(n);
        GoSlice<?> grown = s.view(0, s.cap, s.cap);
        if (n > s.cap - s.len) {
            grown.moveTo(Growth.capacity(s.type, s.cap, s.cap, s.len + n));
        }
        grown.len = s.len;
        return GoSlice.like(s, grown);
    }

    /** The elements of all the slices, on a new array that may have spare capacity; nil if there are none. */
    @CheckReturnValue
    @SafeVarargs
    public static <T, S extends GoSlice<T>> S concat(S first, GoSlice<T>... rest) {
        long total = first.len;
        for (GoSlice<T> s : rest) {
            total += s.len;
        }
        GoSlice<T> all = grow(first.type.nil(), total).pushAll(first);
        for (GoSlice<T> s : rest) {
            all.pushAll(s);
        }
        return GoSlice.like(first, all);
    }

    /** The elements {@code count} times over, on a new array with no spare capacity. */
    @CheckReturnValue
    public static <T, S extends GoSlice<T>> S repeat(S s, long count) {
        requireNotNegative(count);
        if (s.len > 0 && count > Platform.MAX_INT / s.len) {
            throw new GoPanic("the result of (len(x) * count) overflows");
        }
        GoSlice<T> all = s.type.make(s.len * count, s.len * count);
        int done = Go.copy(all, s);
        while (done < all.len) {
            done += Go.copy(all.from(done), all.to(done));
        }
        return GoSlice.like(s, all);
    }

    /**
     * Inserts the elements of a slice at index {@code i}, shifting the rest within the shared array if all fit, and
     * otherwise on a new array.
     */
    @CheckReturnValue
    public static <T, S extends GoSlice<T>> S insertAll(S s, long i, GoSlice<T> values) {
        return GoSlice.like(s, Splicing.insert(s, i, values));
    }

    /**
     * Inserts the values at index {@code i}, shifting the rest within the shared array if all fit, and otherwise on a
     * new array.
     */
    @CheckReturnValue
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T, S extends GoSlice<T>> S insert(S s, long i, T... values) {
        return insertAll(s, i, s.type.literal(values));
    }

    /**
     * Inserts numbers of mixed Java types at index {@code i}, shifting the rest within the shared array if all fit,
     * and otherwise on a new array.
     */
    @CheckReturnValue
    public static <T extends Number, S extends GoSlice<T>> S insert(S s, long i, Constable... numbers) {
        return insertAll(s, i, s.type.literal(numbers));
    }

    /**
     * Inserts the numbers at index {@code i}, shifting the rest within the shared array if all fit, and otherwise on a
     * new array.
     */
    @CheckReturnValue
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T extends Number & Constable, S extends GoSlice<T>> S insert(S s, long i, T... numbers) {
        // More specific than both overloads above, which would otherwise be ambiguous.
        return insertAll(s, i, s.type.literal(numbers));
    }

    /**
     * Replaces {@code s[i:j]} by the elements of a slice, shifting the rest within the shared array if all fit, and
     * otherwise on a new array.
     */
    @CheckReturnValue
    public static <T, S extends GoSlice<T>> S replaceAll(S s, long i, long j, GoSlice<T> values) {
        return GoSlice.like(s, Splicing.replace(s, i, j, values));
    }

    /**
     * Replaces {@code s[i:j]} by the values, shifting the rest within the shared array if all fit, and otherwise on a
     * new array.
     */
    @CheckReturnValue
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T, S extends GoSlice<T>> S replace(S s, long i, long j, T... values) {
        return replaceAll(s, i, j, s.type.literal(values));
    }

    /**
     * Replaces {@code s[i:j]} by numbers of mixed Java types, shifting the rest within the shared array if all fit,
     * and otherwise on a new array.
     */
    @CheckReturnValue
    public static <T extends Number, S extends GoSlice<T>> S replace(S s, long i, long j, Constable... numbers) {
        return replaceAll(s, i, j, s.type.literal(numbers));
    }

    /**
     * Replaces {@code s[i:j]} by the numbers, shifting the rest within the shared array if all fit, and otherwise on a
     * new array.
     */
    @CheckReturnValue
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T extends Number & Constable, S extends GoSlice<T>> S replace(S s, long i, long j, T... numbers) {
        // More specific than both overloads above, which would otherwise be ambiguous.
        return replaceAll(s, i, j, s.type.literal(numbers));
    }

    /** Removes {@code s[i:j]} by shifting the rest down in the shared array. */
    @CheckReturnValue
    public static <T, S extends GoSlice<T>> S delete(S s, long i, long j) {
        return GoSlice.like(s, Splicing.delete(s, i, j));
    }

    /** Removes the elements that pass the test, by shifting the rest down in the shared array. */
    @CheckReturnValue
    public static <T, S extends GoSlice<T>> S deleteFunc(S s, Predicate<? super T> test) {
        return GoSlice.like(s, Splicing.keep(s, Splicing.drop(s, i -> test.test(s.load(i)))));
    }

    /** Keeps the first of each run of equal elements, by shifting them down in the shared array. */
    @CheckReturnValue
    public static <T, S extends GoSlice<T>> S compact(S s) {
        return GoSlice.like(s, Splicing.keep(s, s.algorithms().compact(s)));
    }

    /** Removes, in the shared array, each element that passes the test with the one before it. */
    @CheckReturnValue
    public static <T, S extends GoSlice<T>> S compactFunc(S s, BiPredicate<? super T, ? super T> equal) {
        int kept = Splicing.drop(s, i -> i > 0 && equal.test(s.load(i), s.load(i - 1)));
        return GoSlice.like(s, Splicing.keep(s, kept));
    }

    /** Reverses the elements in the shared array. */
    public static <T> void reverse(GoSlice<T> s) {
        s.algorithms().reverse(s);
    }

    /** Whether both have the same length, and elements that are {@code ==}. Nil equals empty; NaN equals nothing. */
    @CheckReturnValue
    public static <T> boolean equal(GoSlice<T> a, GoSlice<T> b) {
        return a.len == b.len && a.algorithms().equal(a, b);
    }

    /** Whether both have the same length, and each pair of elements passes the test. */
    @CheckReturnValue
    public static <T, U> boolean equalFunc(GoSlice<T> a, GoSlice<U> b, BiPredicate<? super T, ? super U> equal) {
        return a.len == b.len && compareFunc(a, b, (x, y) -> equal.test(x, y) ? 0 : 1) == 0;
    }

    /** -1, 0 or 1, by the first elements that differ, or else by length. */
    @CheckReturnValue
    public static <T> int compare(GoSlice<T> a, GoSlice<T> b) {
        return a.algorithms().compare(a, b);
    }

    /** The first result of the function that is not 0, or else the comparison of the lengths. */
    @CheckReturnValue
    public static <T, U> int compareFunc(GoSlice<T> a, GoSlice<U> b, ToIntBiFunction<? super T, ? super U> order) {
        return Algorithms.compare(a, b, order);
    }

    /** The index of the first element that is {@code ==} the value, or -1. */
    @CheckReturnValue
    public static <T> int index(GoSlice<T> s, T value) {
        return s.algorithms().index(s, value);
    }

    /** The index of the first number that equals the value, or -1. */
    @CheckReturnValue
    public static <T extends Number> int index(GoSlice<T> s, long value) {
        return index(s, s.fromLong(value));
    }

    /** The index of the first element that passes the test, or -1. */
    @CheckReturnValue
    public static <T> int indexFunc(GoSlice<T> s, Predicate<? super T> test) {
        for (int i = 0; i < s.len; i++) {
            if (test.test(s.load(i))) {
                return i;
            }
        }
        return -1;
    }

    /** Whether an element is {@code ==} the value. */
    @CheckReturnValue
    public static <T> boolean contains(GoSlice<T> s, T value) {
        return index(s, value) >= 0;
    }

    /** Whether a number equals the value. */
    @CheckReturnValue
    public static <T extends Number> boolean contains(GoSlice<T> s, long value) {
        return index(s, value) >= 0;
    }

    /** Whether an element passes the test. */
    @CheckReturnValue
    public static <T> boolean containsFunc(GoSlice<T> s, Predicate<? super T> test) {
        return indexFunc(s, test) >= 0;
    }

    /** Sorts numbers or strings in the shared array. NaNs come first, and strings compare by their bytes. */
    public static <T> void sort(GoSlice<T> s) {
        s.algorithms().sort(s);
    }

    /** Sorts in the shared array. Equal elements end in the order that Go leaves them in. */
    public static <T> void sortFunc(GoSlice<T> s, Comparator<? super T> order) {
        Algorithms.sort(s, order, false);
    }

    /** Sorts in the shared array, keeping equal elements in their order. */
    public static <T> void sortStableFunc(GoSlice<T> s, Comparator<? super T> order) {
        Algorithms.sort(s, order, true);
    }

    /** Whether the numbers or strings are in ascending order. */
    @CheckReturnValue
    public static <T> boolean isSorted(GoSlice<T> s) {
        return s.algorithms().isSorted(s);
    }

    /** Whether no element is less than the one before it. */
    @CheckReturnValue
    public static <T> boolean isSortedFunc(GoSlice<T> s, Comparator<? super T> order) {
        return Algorithms.isSorted(s, order);
    }

    /** The least number or string, or NaN if there is one. Panics if the slice is empty. */
    @CheckReturnValue
    public static <T> T min(GoSlice<T> s) {
        return s.algorithms().extreme(notEmpty(s, "Min"), false);
    }

    /** The first of the least elements, copied if it is a struct. Panics if the slice is empty. */
    @CheckReturnValue
    public static <T> T minFunc(GoSlice<T> s, Comparator<? super T> order) {
        return Algorithms.extreme(notEmpty(s, "MinFunc"), false, order);
    }

    /** The greatest number or string, or NaN if there is one. Panics if the slice is empty. */
    @CheckReturnValue
    public static <T> T max(GoSlice<T> s) {
        return s.algorithms().extreme(notEmpty(s, "Max"), true);
    }

    /** The first of the greatest elements, copied if it is a struct. Panics if the slice is empty. */
    @CheckReturnValue
    public static <T> T maxFunc(GoSlice<T> s, Comparator<? super T> order) {
        return Algorithms.extreme(notEmpty(s, "MaxFunc"), true, order);
    }

    /** Searches a sorted slice for the first element that is not less than the target. */
    @CheckReturnValue
    public static <T> Position binarySearch(GoSlice<T> s, T target) {
        int found = s.algorithms().search(s, target);
        return new Position(found < 0 ? ~found : found, found >= 0);
    }

    /** Searches a sorted slice for the first number that is not less than the target. */
    @CheckReturnValue
    public static <T extends Number> Position binarySearch(GoSlice<T> s, long target) {
        return binarySearch(s, s.fromLong(target));
    }

    /** Searches a sorted slice for the first element for which {@code order(element, target)} is not negative. */
    @CheckReturnValue
    public static <T, U> Position binarySearchFunc(
            GoSlice<T> s, U target, ToIntBiFunction<? super T, ? super U> order) {
        return Algorithms.search(s, target, order);
    }

    /** The elements with their indices, read from the shared array as they are reached. */
    @CheckReturnValue
    public static <T> Iterable<Indexed<T>> all(GoSlice<T> s) {
        return s.range();
    }

    /** The elements with their indices, last first, read from the shared array as they are reached. */
    @CheckReturnValue
    public static <T> Iterable<Indexed<T>> backward(GoSlice<T> s) {
        return IndexedRange.backward(s);
    }

    /** The elements, read from the shared array as they are reached. */
    @CheckReturnValue
    public static <T> Seq<T> values(GoSlice<T> s) {
        return new Seq<>(s.type, s);
    }

    /** Consecutive parts of up to {@code n} elements. They share the array, but have no spare capacity. */
    @CheckReturnValue
    public static <T, S extends GoSlice<T>> Seq<S> chunk(S s, long n) {
        if (n < 1) {
            throw new GoPanic("cannot be less than 1");
        }
        int size = (int) Math.min(n, Integer.MAX_VALUE);
        int count = s.len == 0 ? 0 : (s.len - 1) / size + 1;
        return Seq.of(s.type.sliceType(), () -> IntStream.range(0, count).iterator(), part -> {
            int end = (int) Math.min((part + 1L) * size, s.len);
            return GoSlice.like(s, s.view(part * size, end, end));
        });
    }

    /** Appends the values one by one: into the array of {@code s} while it has room, and then into new ones. */
    @CheckReturnValue
    public static <T, S extends GoSlice<T>> S appendSeq(S s, Iterable<? extends T> values) {
        GoSlice<T> all = s.header();
        for (T value : values) {
            all.push(value);
        }
        return GoSlice.like(s, all);
    }

    /** The values on a new array, or nil if there are none. For any {@code Iterable}, use {@link #appendSeq}. */
    @CheckReturnValue
    public static <T> GoSlice<T> collect(Seq<T> values) {
        return appendSeq(values.type.nil(), values);
    }

    /** The numbers or strings, sorted, on a new array. */
    @CheckReturnValue
    public static <T> GoSlice<T> sorted(Seq<T> values) {
        GoSlice<T> all = collect(values);
        sort(all);
        return all;
    }

    /** The values on a new array, sorted as {@link #sortFunc} does. */
    @CheckReturnValue
    public static <T> GoSlice<T> sortedFunc(Seq<T> values, Comparator<? super T> order) {
        GoSlice<T> all = collect(values);
        sortFunc(all, order);
        return all;
    }

    /** The values on a new array, sorted with equal ones kept in their order. */
    @CheckReturnValue
    public static <T> GoSlice<T> sortedStableFunc(Seq<T> values, Comparator<? super T> order) {
        GoSlice<T> all = collect(values);
        sortStableFunc(all, order);
        return all;
    }

    private static void requireNotNegative(long count) {
        if (count < 0) {
            throw new GoPanic("cannot be negative");
        }
    }

    private static <T> GoSlice<T> notEmpty(GoSlice<T> s, String function) {
        if (s.len == 0) {
            throw new GoPanic("slices." + function + ": empty list");
        }
        return s;
    }
}
