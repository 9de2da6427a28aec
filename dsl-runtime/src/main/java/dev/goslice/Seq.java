package dev.goslice;

import java.util.Iterator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code iter.Seq[T]}: an {@code Iterable} that knows its element type, so that it can be collected into a slice.
 * It reads its source afresh each time it is iterated.
 *
 * @param <T> the Java type of the elements
 */
public final class Seq<T extends @Nullable Object> implements Iterable<T> {
    final GoType<T> type;
    private final Iterable<T> source;

    Seq(GoType<T> type, Iterable<T> source) {
        this.type = type;
        this.source = source;
    }

    static <F, T> Seq<T> of(GoType<T> type, Iterable<F> source, Function<? super F, T> part) {
        return new Seq<>(type, () -> new Iterator<>() {
            private final Iterator<F> wholes = source.iterator();

            @Override
            public boolean hasNext() {
                return wholes.hasNext();
            }

            @Override
            public T next() {
                return part.apply(wholes.next());
            }
        });
    }

    @Override
    public Iterator<T> iterator() {
        return source.iterator();
    }
}
