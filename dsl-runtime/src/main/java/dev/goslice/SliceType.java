package dev.goslice;

import dev.goslice.internal.Layout;
import org.jspecify.annotations.Nullable;

/** {@code []E}. */
final class SliceType<E> extends GoType<GoSlice<E>> {
    final GoType<E> element;

    /** The zero value, repeated in a final field so that other threads are sure to see it fully built. */
    final GoSlice<E> nilSlice;

    SliceType(GoType<E> element) {
        this(element, element.nil());
    }

    private SliceType(GoType<E> element, GoSlice<E> nilSlice) {
        super(Kind.SLICE, Layout.SLICE_WORDS * Platform.WORD, nilSlice);
        this.element = element;
        this.nilSlice = nilSlice;
    }

    @Override
    String spelling() {
        return "[]" + element;
    }

    @Override
    Object identity() {
        return element;
    }

    @Override
    boolean isTypeOf(Object bare) {
        return bare instanceof GoSlice<?> slice && element.equals(slice.type);
    }

    @Override
    GoSlice<E> convert(@Nullable Object value) {
        if (!(value instanceof GoSlice<?>)) {
            throw Misuse.wrongValue(value, this);
        }
        return super.convert(value);
    }

    @Override
    boolean isComparable() {
        return false;
    }
}
