package dev.goslice;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** A slice's elements with their indices, in either direction. */
record IndexedRange<T extends @Nullable Object>(GoSlice<T> elements, boolean backward) implements Iterable<Indexed<T>> {
    @Override
    public Iterator<Indexed<T>> iterator() {
        return new Steps<>(elements, backward);
    }

    private static final class Steps<T> implements Iterator<Indexed<T>> {
        private final GoSlice<T> elements;
        private final boolean backward;
        private int taken;

        Steps(GoSlice<T> elements, boolean backward) {
            this.elements = elements;
            this.backward = backward;
        }

        @Override
        public boolean hasNext() {
            return taken < elements.len;
        }

        @Override
        public Indexed<T> next() {
            if (taken >= elements.len) {
                throw new NoSuchElementException();
            }
            int index = backward ? elements.len - 1 - taken : taken;
            taken++;
            return new Indexed<>(index, elements.load(index));
        }
    }
}
