package dev.goslice;

import dev.goslice.StructHandles.Job;
import java.lang.invoke.MethodHandles;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** The iterator of a {@link ClassSlice}. As with that class, each struct type has its own hidden copy of this one. */
final class ClassCursor<T> implements Cursor<T> {
    private static final Routine COPIER =
            Clones.dataOf(MethodHandles.lookup(), StructType.class).routine(Job.COPY);

    private final @Nullable Object[] array;
    private final int end;
    private int at;

    ClassCursor() {
        this(new Object[0], 0, 0);
    }

    private ClassCursor(@Nullable Object[] array, int at, int end) {
        this.array = array;
        this.at = at;
        this.end = end;
    }

    @Override
    public Iterator<T> over(@Nullable Object[] elements, int from, int to) {
        return new ClassCursor<>(elements, from, to);
    }

    @Override
    public boolean hasNext() {
        return at < end;
    }

    @Override
    @SuppressWarnings("unchecked")
    public T next() {
        if (at >= end) {
            throw new NoSuchElementException();
        }
        return (T) COPIER.object(null, array[at++]);
    }
}
