package dev.goslice;

import org.jspecify.annotations.Nullable;

/** {@code chan T}: one word, compared by identity, whose zero value is an object. */
final class ChanType<T extends @Nullable Object> extends GoType<Chan<T>> {
    private final GoType<T> element;

    ChanType(GoType<T> element) {
        super(Kind.POINTER, Platform.WORD, new Chan<>(element, null));
        this.element = element;
    }

    @Override
    String spelling() {
        return "chan " + element;
    }

    @Override
    Object identity() {
        return element;
    }

    @Override
    Chan<T> convert(@Nullable Object value) {
        if (!(value instanceof Chan<?>)) {
            throw Misuse.wrongValue(value, this);
        }
        return super.convert(value);
    }
}
