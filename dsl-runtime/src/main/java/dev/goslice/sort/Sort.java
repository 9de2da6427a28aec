package dev.goslice.sort;

import dev.goslice.Boxed;
import dev.goslice.CheckReturnValue;
import dev.goslice.DoubleSlice;
import dev.goslice.Go;
import dev.goslice.GoName;
import dev.goslice.GoSlice;
import dev.goslice.GoString;
import dev.goslice.GoType;
import dev.goslice.LongSlice;
import dev.goslice.Slices;
import dev.goslice.internal.sorting.Sortable;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

/** Go's {@code sort} package. Each sort makes the calls of {@code less} and {@code swap} that Go's does, in its order. */
public final class Sort {
    private Sort() {}

    /** A collection that is sorted by index. */
    @GoName("sort.Interface")
    public interface Interface {
        /** The number of elements. */
        long len();

        /** Whether element {@code i} must come before element {@code j}. */
        boolean less(long i, long j);

        /** Exchanges two elements. */
        void swap(long i, long j);
    }

    /** The order of a slice's elements, by index. */
    @FunctionalInterface
    public interface Less {
        /** Whether element {@code i} must come before element {@code j}. */
        boolean less(long i, long j);
    }

    /** The results of {@link #find}. */
    public record Found(long i, boolean found) {}

    /** Sorts in ascending order. Equal elements may change places. */
    public static void sort(Interface data) {
        Sortable.sort(data, false);
    }

    /** Sorts in ascending order, keeping equal elements in their order. */
    public static void stable(Interface data) {
        Sortable.sort(data, true);
    }

    /** Whether no element is less than the one before it. */
    @CheckReturnValue
    public static boolean isSorted(Interface data) {
        long i = data.len() - 1;
        while (i > 0 && !data.less(i, i - 1)) {
            i--;
        }
        return i <= 0;
    }

    /** The same collection with the opposite order. Nothing is moved until it is sorted. */
    @CheckReturnValue
    public static Interface reverse(Interface data) {
        return new Reversed(data);
    }

    /** Sorts in the shared array. Equal elements may change places. */
    public static void slice(GoSlice<?> x, Less less) {
        sort(new Elements(x, less));
    }

    /** Sorts in the shared array, keeping equal elements in their order. */
    public static void sliceStable(GoSlice<?> x, Less less) {
        stable(new Elements(x, less));
    }

    /** Whether no element is less than the one before it. */
    @CheckReturnValue
    public static boolean sliceIsSorted(GoSlice<?> x, Less less) {
        return isSorted(new Elements(x, less));
    }

    /** The least index below {@code n} that passes a test which all later ones pass too, or else {@code n}. */
    @CheckReturnValue
    public static long search(long n, LongPredicate f) {
        long low = 0;
        for (long high = n; low < high; ) {
            long middle = low + high >>> 1;
            if (f.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** The least index below {@code n} for which {@code cmp} is not positive, or else {@code n}; found if it is zero. */
    @CheckReturnValue
    public static Found find(long n, LongUnaryOperator cmp) {
        long i = search(n, index -> cmp.applyAsLong(index) <= 0);
        return new Found(i, i < n && cmp.applyAsLong(i) == 0);
    }

    /** Sorts the numbers in the shared array. */
    public static void ints(LongSlice x) {
        Slices.sort(x);
    }

    /** Whether the numbers are in the order that {@link #ints} gives. */
    @CheckReturnValue
    public static boolean intsAreSorted(LongSlice x) {
        return Slices.isSorted(x);
    }

    /** The index at which {@code x} is, or belongs, in sorted numbers. */
    @CheckReturnValue
    public static long searchInts(LongSlice a, long x) {
        return search(a.len(), i -> a.at(i) >= x);
    }

    /** Sorts the numbers in the shared array, NaNs first. */
    public static void float64s(DoubleSlice x) {
        Slices.sort(x);
    }

    /** Whether the numbers are in the order that {@link #float64s} gives. */
    @CheckReturnValue
    public static boolean float64sAreSorted(DoubleSlice x) {
        return Slices.isSorted(x);
    }

    /** The index at which {@code x} is, or belongs, in sorted numbers. */
    @CheckReturnValue
    public static long searchFloat64s(DoubleSlice a, double x) {
        return search(a.len(), i -> a.at(i) >= x);
    }

    /** Sorts the strings in the shared array, by their bytes. */
    public static void strings(GoSlice<? extends CharSequence> x) {
        Slices.sort(x);
    }

    /** Whether the strings are in the order that {@link #strings} gives. */
    @CheckReturnValue
    public static boolean stringsAreSorted(GoSlice<? extends CharSequence> x) {
        return Slices.isSorted(x);
    }

    /** The index at which {@code x} is, or belongs, in sorted strings. */
    @CheckReturnValue
    public static long searchStrings(GoSlice<? extends CharSequence> a, CharSequence x) {
        return search(a.len(), i -> GoString.of(a.get(i)).compareTo(GoString.of(x)) >= 0);
    }

    /** Go's {@code sort.IntSlice}. An instance is one inside an interface, and shares its array. */
    public static final class IntSlice extends Boxed<LongSlice> implements Interface {
        /** The type. */
        public static final GoType<LongSlice> TYPE = Go.named(Go.sliceType(Go.INT), "sort.IntSlice", IntSlice::new);

        public IntSlice(LongSlice value) {
            super(TYPE, value);
        }

        public static long len(LongSlice x) {
            return x.len();
        }

        public static boolean less(LongSlice x, long i, long j) {
            return x.at(i) < x.at(j);
        }

        public static void swap(LongSlice x, long i, long j) {
            x.swap(i, j);
        }

        public static void sort(LongSlice x) {
            ints(x);
        }

        public static long search(LongSlice a, long x) {
            return searchInts(a, x);
        }

        @Override
        public long len() {
            return len(value);
        }

        @Override
        public boolean less(long i, long j) {
            return less(value, i, j);
        }

        @Override
        public void swap(long i, long j) {
            swap(value, i, j);
        }
    }

    /** Go's {@code sort.Float64Slice}. An instance is one inside an interface, and shares its array. */
    public static final class Float64Slice extends Boxed<DoubleSlice> implements Interface {
        /** The type. */
        public static final GoType<DoubleSlice> TYPE =
                Go.named(Go.sliceType(Go.FLOAT64), "sort.Float64Slice", Float64Slice::new);

        public Float64Slice(DoubleSlice value) {
            super(TYPE, value);
        }

        public static long len(DoubleSlice x) {
            return x.len();
        }

        public static boolean less(DoubleSlice x, long i, long j) {
            return x.at(i) < x.at(j) || Double.isNaN(x.at(i)) && !Double.isNaN(x.at(j));
        }

        public static void swap(DoubleSlice x, long i, long j) {
            x.swap(i, j);
        }

        public static void sort(DoubleSlice x) {
            float64s(x);
        }

        public static long search(DoubleSlice a, double x) {
            return searchFloat64s(a, x);
        }

        @Override
        public long len() {
            return len(value);
        }

        @Override
        public boolean less(long i, long j) {
            return less(value, i, j);
        }

        @Override
        public void swap(long i, long j) {
            swap(value, i, j);
        }
    }

    /** Go's {@code sort.StringSlice}. An instance is one inside an interface, and shares its array. */
    public static final class StringSlice extends Boxed<GoSlice<GoString>> implements Interface {
        /** The type. */
        public static final GoType<GoSlice<GoString>> TYPE =
                Go.named(Go.sliceType(Go.GO_STRING), "sort.StringSlice", StringSlice::new);

        public StringSlice(GoSlice<GoString> value) {
            super(TYPE, value);
        }

        public static long len(GoSlice<GoString> x) {
            return x.len();
        }

        public static boolean less(GoSlice<GoString> x, long i, long j) {
            return x.get(i).compareTo(x.get(j)) < 0;
        }

        public static void swap(GoSlice<GoString> x, long i, long j) {
            x.swap(i, j);
        }

        public static void sort(GoSlice<GoString> x) {
            strings(x);
        }

        public static long search(GoSlice<GoString> a, CharSequence x) {
            return searchStrings(a, x);
        }

        @Override
        public long len() {
            return len(value);
        }

        @Override
        public boolean less(long i, long j) {
            return less(value, i, j);
        }

        @Override
        public void swap(long i, long j) {
            swap(value, i, j);
        }
    }

    @GoName("sort.reverse")
    private record Reversed(Interface data) implements Interface {
        @Override
        public long len() {
            return data.len();
        }

        @Override
        public boolean less(long i, long j) {
            return data.less(j, i);
        }

        @Override
        public void swap(long i, long j) {
            data.swap(i, j);
        }
    }

    private record Elements(GoSlice<?> slice, Less order) implements Interface {
        @Override
        public long len() {
            return slice.len();
        }

        @Override
        public boolean less(long i, long j) {
            return order.less(i, j);
        }

        @Override
        public void swap(long i, long j) {
            slice.swap(i, j);
        }
    }
}
