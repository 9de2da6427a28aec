package dev.goslice;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code [N]T}. It is copied into and out of slices, maps and structs. Java's {@code =} cannot copy, so
 * {@code b := a} is {@code b = a.copy()}; without that, {@code b} is Go's {@code &a}.
 *
 * @param <T> the Java type of the elements
 * @param <S> the class of its slices
 */
public final class GoArray<T extends @Nullable Object, S extends GoSlice<T>> implements Iterable<T> {
    final GoSlice<T> elements;

    GoArray(GoSlice<T> elements) {
        this.elements = elements;
    }

    /** {@code len(a)}. */
    @CheckReturnValue
    public int len() {
        return elements.len;
    }

    /** {@code a[index]}. A struct or array is copied. */
    @CheckReturnValue
    public T get(long index) {
        return elements.get(index);
    }

    /** {@code a[index]} for an array of integers, as a {@code long}; a byte is 0 to 255. */
    @CheckReturnValue
    public long at(long index) {
        // Naming the usual classes spares them a box, and a call that the JIT could not inline.
        if (elements instanceof LongSlice longs) {
            return longs.at(index);
        }
        if (elements instanceof ByteSlice bytes) {
            return bytes.at(index);
        }
        return elements instanceof IntSlice ints ? ints.at(index) : elements.type.toLong(elements.get(index));
    }

    /** {@code &a[index]} for a struct or array: the element in place. */
    @CheckReturnValue
    public T ref(long index) {
        return elements.ref(index);
    }

    /** {@code a[index] = value}, seen by the array's slices. A struct or array is copied in. */
    public void set(long index, T value) {
        elements.set(index, value);
    }

    /** {@code a[index] = value} for an array of any kind of number, seen by the array's slices. */
    public void set(long index, long value) {
        if (elements instanceof LongSlice longs) {
            longs.set(index, value);
        } else if (elements instanceof ByteSlice bytes) {
            bytes.set(index, value);
        } else if (elements instanceof IntSlice ints) {
            ints.set(index, (int) value);
        } else {
            elements.set(index, elements.type.fromLong(value));
        }
    }

    /** {@code a[:]}: shares this array. */
    @CheckReturnValue
    public S slice() {
        return slice(0, len());
    }

    /** {@code a[low:high]}: shares this array, and keeps the capacity beyond {@code high}. */
    @CheckReturnValue
    public S slice(long low, long high) {
        Bounds.substring(low, high, len());
        return view(low, high, len());
    }

    /** {@code a[low:high:max]}: shares this array, but its appends write no further than {@code max}. */
    @CheckReturnValue
    public S slice(long low, long high, long max) {
        Bounds.slice(low, high, max, len(), "length");
        return view(low, high, max);
    }

    /** {@code a[low:]}: shares this array. */
    @CheckReturnValue
    public S from(long low) {
        return slice(low, len());
    }

    /** {@code a[:high]}: shares this array, and keeps the capacity beyond {@code high}. */
    @CheckReturnValue
    public S to(long high) {
        return slice(0, high);
    }

    /** {@code b := a}: a new array with the same elements, structs being copied. */
    @CheckReturnValue
    public GoArray<T, S> copy() {
        GoSlice<T> copy = elements.header();
        copy.moveTo(len());
        return new GoArray<>(copy);
    }

    /** {@code for _, v := range a}, which runs over a copy: later writes to the array are not seen. */
    @Override
    public Iterator<T> iterator() {
        return copy().elements.iterator();
    }

    /** {@code for i, v := range a}, which runs over a copy: later writes to the array are not seen. */
    @CheckReturnValue
    public Iterable<Indexed<T>> range() {
        return copy().elements.range();
    }

    /** Whether the other is an array of the same type with equal elements. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoArray<?, ?> array && elements.equals(array.elements);
    }

    /** A hash of the elements, which changes when they do. */
    @Override
    public int hashCode() {
        return elements.hashCode();
    }

    /** The array as {@code fmt.Sprint} shows it. */
    @Override
    public String toString() {
        return elements.toString();
    }

    ArrayType<T, S> type() {
        return new ArrayType<>(elements.type, len());
    }

    @SuppressWarnings("unchecked")
    private S view(long low, long high, long max) {
        return (S) elements.view((int) low, (int) high, (int) max);
    }
}
