package dev.goslice;

import dev.goslice.internal.Layout;
import org.jspecify.annotations.Nullable;

/** {@code []E}. */
final class SliceType<E> extends GoType<GoSlice<E>> {
    final GoType<E> element;

    SliceType(GoType<E> element) {
        super(Kind.SLICE, Layout.SLICE_WORDS * Platform.WORD, element.nil());
        this.element = element;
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
