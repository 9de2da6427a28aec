package dev.goslice;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A slice as a list of fixed size. */
final class ListView<T extends @Nullable Object> extends AbstractList<T> implements RandomAccess {
    private final GoSlice<T> elements;

    ListView(GoSlice<T> elements) {
        this.elements = elements;
    }

    @Override
    public T get(int index) {
        return elements.load(Objects.checkIndex(index, elements.len));
    }

    @Override
    public T set(int index, T value) {
        T previous = get(index);
        elements.store(index, value);
        return previous;
    }

    @Override
    public int size() {
        return elements.len;
    }
}
