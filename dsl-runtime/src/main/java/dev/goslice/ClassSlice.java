package dev.goslice;

import java.lang.invoke.MethodHandles;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * The slices of one struct that is a class. Each such struct has its own copy of this class, so that the JIT can inline
 * that struct's copying into the caller, and often drop the copy, however many other structs the program has. A hidden
 * class can have no helper class of its own, so a header also serves as the iterator.
 */
final class ClassSlice<T> extends StructSlice<T> implements Iterator<T> {
    private static final StructType<?> STRUCT = Clones.dataOf(MethodHandles.lookup(), StructType.class);

    /** A nil slice. */
    ClassSlice() {
        this(NIL, 0, 0, 0);
    }

    @SuppressWarnings("unchecked")
    private ClassSlice(@Nullable Object[] array, int offset, int len, int cap) {
        super((GoType<T>) STRUCT, array, offset, len, cap);
    }

    @Override
    StructSlice<T> on(@Nullable Object[] elements, int length, int capacity) {
        return new ClassSlice<>(elements, 0, length, capacity);
    }

    @Override
    StructSlice<T> header() {
        return new ClassSlice<>(array, offset, len, cap);
    }

    @Override
    StructSlice<T> view(int low, int high, int max) {
        return new ClassSlice<>(array, offset + low, high - low, max - low);
    }

    @Override
    public T get(long index) {
        return load(Bounds.index(index, len));
    }

    @Override
    public void set(long index, T value) {
        store(Bounds.index(index, len), value);
    }

    @Override
    public void swap(long i, long j) {
        T moved = get(i);
        store((int) i, peek(Bounds.index(j, len)));
        store((int) j, moved);
    }

    @Override
    @SuppressWarnings("unchecked")
    T load(int index) {
        Object stored = array[offset + index];
        return (T) STRUCT.copier().object(null, stored != null ? stored : STRUCT.layout().zero);
    }

    @Override
    void store(int index, T value) {
        Object place = array[offset + index];
        if (place == null) {
            array[offset + index] = STRUCT.copier().object(null, STRUCT.convert(value));
        } else {
            STRUCT.assigner().object(place, STRUCT.convert(value));
        }
    }

    /** Overridden only so that the JIT compiles the loop for this struct alone. */
    @Override
    void copyEach(int at, StructSlice<T> source, int from, int count, int step) {
        super.copyEach(at, source, from, count, step);
    }

    @Override
    public Iterator<T> iterator() {
        return new ClassSlice<>(array, offset, len, cap);
    }

    @Override
    public boolean hasNext() {
        return len > 0;
    }

    @Override
    public T next() {
        if (len <= 0) {
            throw new NoSuchElementException();
        }
        T value = load(0);
        offset++;
        len--;
        return value;
    }
}
