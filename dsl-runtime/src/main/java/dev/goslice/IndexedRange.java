package dev.goslice;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Any slice's elements with their indices, in either direction. */
record IndexedRange<T extends @Nullable Object>(GoSlice<T> elements, int first, int end, int step)
        implements Iterable<Indexed<T>> {
    static <T> Iterable<Indexed<T>> forward(GoSlice<T> s) {
        return new IndexedRange<>(s, 0, s.len, 1);
    }

    static <T> Iterable<Indexed<T>> backward(GoSlice<T> s) {
        return new IndexedRange<>(s, s.len - 1, -1, -1);
    }

    @Override
    public Iterator<Indexed<T>> iterator() {
        return new Iterator<>() {
            private int next = first;

            @Override
            public boolean hasNext() {
                return next != end;
            }

            @Override
            public Indexed<T> next() {
                if (next == end) {
                    throw new NoSuchElementException();
                }
                int index = next;
                next += step;
                return new Indexed<>(index, elements.load(index));
            }
        };
    }
}
