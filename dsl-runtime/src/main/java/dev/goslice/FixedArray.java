package dev.goslice;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code [N]T}: a {@link GoArray}, or an unboxed one such as {@link ByteArray}. It is copied into and out of
 * slices, maps and structs. Java's {@code =} cannot copy, so {@code b := a} is {@code b = a.copy()}; without that,
 * {@code b} is Go's {@code &a}.
 *
 * @param <T> the Java type of the elements
 * @param <S> the class of its slices
 */
public abstract class FixedArray<T extends @Nullable Object, S extends GoSlice<T>> implements Iterable<T> {
    final int len;

    FixedArray(int len) {
        this.len = len;
    }

    /** {@code len(a)}. */
    @CheckReturnValue
    public final int len() {
        return len;
    }

    /** {@code a[index]}. A struct or array is copied. */
    @CheckReturnValue
    public T get(long index) {
        return elements().get(index);
    }

    /** {@code &a[index]} for a struct or array: the element in place. */
    @CheckReturnValue
    public T ref(long index) {
        return elements().ref(index);
    }

    /** {@code a[index] = value}, seen by the array's slices. A struct or array is copied in. */
    public final void set(long index, T value) {
        elements().set(index, value);
    }

    /** {@code a[i], a[j] = a[j], a[i]}, seen by the array's slices. */
    public final void swap(long i, long j) {
        elements().swap(i, j);
    }

    /** {@code a[:]}: shares this array. */
    @CheckReturnValue
    public final S slice() {
        return view(0, len, len);
    }

    /** {@code a[low:high]}: shares this array, and keeps the capacity beyond {@code high}. */
    @CheckReturnValue
    public final S slice(long low, long high) {
        Bounds.substring(low, high, len);
        return view((int) low, (int) high, len);
    }

    /** {@code a[low:high:max]}: shares this array, but its appends write no further than {@code max}. */
    @CheckReturnValue
    public final S slice(long low, long high, long max) {
        Bounds.slice(low, high, max, len, "length");
        return view((int) low, (int) high, (int) max);
    }

    /** {@code a[low:]}: shares this array. */
    @CheckReturnValue
    public final S from(long low) {
        return slice(low, len);
    }

    /** {@code a[:high]}: shares this array, and keeps the capacity beyond {@code high}. */
    @CheckReturnValue
    public final S to(long high) {
        return slice(0, high);
    }

    /** {@code b := a}: a new array with the same elements, structs being copied. */
    @CheckReturnValue
    public abstract FixedArray<T, S> copy();

    /** {@code for _, v := range a}, which runs over a copy: later writes to the array are not seen. */
    @Override
    public final Iterator<T> iterator() {
        return copy().elements().iterator();
    }

    /** {@code for i, v := range a}, which runs over a copy: later writes to the array are not seen. */
    @CheckReturnValue
    public final Iterable<Indexed<T>> range() {
        return copy().elements().range();
    }

    /** Whether the other is an array of the same type with equal elements. */
    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof FixedArray<?, ?> array && elements().equals(array.elements());
    }

    /** A hash of the elements, which changes when they do. */
    @Override
    public final int hashCode() {
        return elements().hashCode();
    }

    /** The array as {@code fmt.Sprint} shows it. */
    @Override
    public final String toString() {
        return elements().toString();
    }

    /** All the elements, in a header that must not be changed. */
    abstract S elements();

    /** A fresh header for {@code a[low:high:max]}, unchecked. */
    abstract S view(int low, int high, int max);

    /** An array of this class on the very elements of a slice. */
    abstract FixedArray<T, S> on(GoSlice<T> elements);

    final GoType<FixedArray<T, S>> goType() {
        return new ArrayType<>(on(elements().type.nil()), len);
    }

    /** The elements that Go's conversions from a slice to an array take. */
    static <T> GoSlice<T> first(GoSlice<T> s, long length) {
        if (length > Misuse.slice(s).len) {
            throw GoPanic.runtimeError("cannot convert slice with length " + s.len
                    + " to array or pointer to array with length " + length);
        }
        return s.slice(0, length, length);
    }
}
