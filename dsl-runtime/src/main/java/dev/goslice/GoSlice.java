package dev.goslice;

import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code []T}: a header of array, offset, length and capacity. A header behaves as a value, so appending or
 * reslicing gives a new one; the array behind it is shared, exactly as in Go. A nil slice is {@link Go#nil}, never
 * {@code null}.
 *
 * @param <T> the Java type of the elements
 */
public abstract class GoSlice<T extends @Nullable Object> implements Iterable<T> {
    // The busy methods are abstract, with a copy in each subclass from one template: a shared body would call the
    // subclasses from one place, which the JIT stops inlining once a program uses a few element types.

    final GoType<T> type;

    // Changed only through a header that no one else can see: a fresh one, or one that the class-file pass proved so.
    int offset;
    int len;
    int cap;

    GoSlice(GoType<T> type, int offset, int len, int cap) {
        this.type = type;
        this.offset = offset;
        this.len = len;
        this.cap = cap;
    }

    /** {@code len(s)}. */
    @CheckReturnValue
    public final int len() {
        return len;
    }

    /** {@code cap(s)}. */
    @CheckReturnValue
    public final int cap() {
        return cap;
    }

    /** {@code s == nil}. An empty slice need not be nil. */
    @CheckReturnValue
    public abstract boolean isNil();

    /** The type of the elements, with which generic code can make more such slices. */
    public final GoType<T> elementType() {
        return type;
    }

    /** {@code s[index]}. A struct or array is copied; a slice, map or pointer still refers to the same data. */
    public abstract T get(long index);

    /** {@code s[index] = value}, seen by every slice that shares the element. A struct or array is copied in. */
    public abstract void set(long index, T value);

    /**
     * {@code &s[index]} for a struct or array: the element in place, until an append moves the slice to a new array.
     * For other elements it is the same as {@link #get}.
     */
    public T ref(long index) {
        return get(index);
    }

    /** {@code s[i], s[j] = s[j], s[i]}, seen by every slice that shares the elements. */
    public abstract void swap(long i, long j);

    /** {@code for i, v := range s}: reads each element of the shared array when it gets there, copying structs. */
    @CheckReturnValue
    public abstract Iterable<Indexed<T>> range();

    /** A list of fixed size that reads and writes the shared array. Structs are copied in and out. */
    @CheckReturnValue
    public final List<T> asList() {
        return new ListView<>(this);
    }

    /** The elements, read from the shared array when the stream runs. Structs are copied. */
    @CheckReturnValue
    public final Stream<T> stream() {
        return StreamSupport.stream(spliterator(), false);
    }

    /** The elements, read from the shared array as they are reached. Structs are copied. */
    @Override
    public final Spliterator<T> spliterator() {
        return asList().spliterator();
    }

    /** A new Java array of the elements, as in {@code toArray(String[]::new)}. Structs are copied. */
    @CheckReturnValue
    public final T[] toArray(IntFunction<T[]> newArray) {
        return asList().toArray(newArray);
    }

    /** Each element in place, as {@link #ref} gives it, for a loop that writes to structs. */
    public Iterable<T> refs() {
        return this;
    }

    /** {@code append(s, value)}: writes into this slice's array if it has room, and otherwise into a new one. */
    @CheckReturnValue
    public abstract GoSlice<T> append(T value);

    /** Appends the values at once: into this slice's array if all fit, and otherwise into a new one. */
    @CheckReturnValue
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final GoSlice<T> append(T v0, T v1, T... more) {
        return header().pushEach(join(v0, v1, more));
    }

    /** {@code append(s, values...)}: copies into this slice's array if all fit, and otherwise into a new one. */
    @CheckReturnValue
    public abstract GoSlice<T> appendAll(GoSlice<T> values);

    /** {@code s[low:high]}: shares the array, and keeps the capacity beyond {@code high}. */
    @CheckReturnValue
    public abstract GoSlice<T> slice(long low, long high);

    /** {@code s[low:high:max]}: shares the array, but its appends write no further than {@code max}. */
    @CheckReturnValue
    public abstract GoSlice<T> slice(long low, long high, long max);

    /** {@code s[low:]}: shares the array. */
    @CheckReturnValue
    public abstract GoSlice<T> from(long low);

    /** {@code s[:high]}: shares the array, and keeps the capacity beyond {@code high}. */
    @CheckReturnValue
    public abstract GoSlice<T> to(long high);

    /** {@code for _, v := range s}: reads each element of the shared array when it gets there, copying structs. */
    @Override
    public abstract Iterator<T> iterator();

    /** Whether the other is a slice of the same element type with equal elements. Capacity and nil-ness do not count. */
    @Override
    public final boolean equals(@Nullable Object other) {
        if (!(other instanceof GoSlice<?> slice) || len != slice.len || !type.equals(slice.type)) {
            return false;
        }
        for (int i = 0; i < len; i++) {
            Object element = slice.peek(i);
            if (!(isStruct() ? type.equal(peek(i), type.convert(element)) : Objects.equals(peek(i), element))) {
                return false;
            }
        }
        return true;
    }

    /** A hash of the elements, which changes when they do. */
    @Override
    public final int hashCode() {
        int hash = 1;
        for (int i = 0; i < len; i++) {
            hash = 31 * hash + (isStruct() ? type.hash(peek(i)) : Objects.hashCode(peek(i)));
        }
        return hash;
    }

    /** The slice as {@code fmt.Sprint} shows it. */
    @Override
    public final String toString() {
        return Fmt.sprint(new Object[] {this}).toString();
    }

    /** Structs are copies, so their own equals, which may be identity, says nothing. */
    private boolean isStruct() {
        return type.kind == GoType.Kind.STRUCT;
    }

    // What follows checks no bounds. Indices count from the start of the slice.

    /** A fresh copy of this header. */
    abstract GoSlice<T> header();

    /** A fresh header for {@code s[low:high:max]}. */
    abstract GoSlice<T> view(int low, int high, int max);

    /** The element, copied if it is a struct. */
    abstract T load(int index);

    /** The element, not copied, for reading only. */
    T peek(int index) {
        return load(index);
    }

    abstract void store(int index, T value);

    /** {@link #store} into spare capacity, for an append. */
    void storeSpare(int index, T value) {
        store(index, value);
    }

    /** The elements in a new array, as {@link #load} gives them. */
    abstract @Nullable Object[] loadAll();

    abstract void storeAll(@Nullable Object[] values);

    /** Overwrites {@code count} elements from {@code at} on. The source may overlap them. */
    abstract void copyFrom(int at, GoSlice<T> source, int from, int count);

    abstract void zero(int from, int to);

    /** The Java array, whose identity tells which slices share storage. */
    abstract Object storage();

    /** Whether the first elements of both are one and the same. */
    final boolean startsWhere(GoSlice<?> other) {
        return storage() == other.storage() && offset == other.offset;
    }

    /** A hash that agrees with {@link #startsWhere}. */
    final int placeHash() {
        return System.identityHashCode(storage()) + offset;
    }

    // The slice answers these rather than its type, as the JIT often knows the slice's class from the caller.

    Algorithms<T> algorithms() {
        return Algorithms.general();
    }

    T fromLong(long value) {
        return type.fromLong(value);
    }

    // What follows changes this header, so the caller must own it.

    /** Adds {@code count} to the length, growing as append does, and returns the first new element's array index. */
    abstract int extend(int count);

    /** Copies the elements to a new array of exactly this capacity. */
    abstract void moveTo(int newCap);

    abstract GoSlice<T> push(T value);

    abstract GoSlice<T> pushAll(GoSlice<T> values);

    final GoSlice<T> pushLong(long value) {
        return push(fromLong(value));
    }

    final GoSlice<T> pushEach(@Nullable Object[] values) {
        // As in Go, every value is read before any is written.
        return pushAll(type.literal(values));
    }

    static @Nullable Object[] join(@Nullable Object v0, @Nullable Object v1, @Nullable Object[] more) {
        @Nullable Object[] values = new Object[2 + Misuse.notNull(more, "the values").length];
        values[0] = v0;
        values[1] = v1;
        System.arraycopy(more, 0, values, 2, more.length);
        return values;
    }

    /** Gives a slice the static type of the one that it was made from, whose class it always has. */
    @SuppressWarnings("unchecked")
    static <S extends GoSlice<?>> S like(S original, GoSlice<?> derived) {
        return (S) derived;
    }
}
