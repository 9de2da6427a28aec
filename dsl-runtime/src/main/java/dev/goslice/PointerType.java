package dev.goslice;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pointer or a function: one word, compared by identity if at all. */
final class PointerType<T> extends GoType<T> {
    final Class<?> target;

    PointerType(Kind kind, Class<?> target) {
        super(kind, Platform.WORD, null);
        this.target = target;
    }

    @Override
    String spelling() {
        return (kind == Kind.FUNC ? "func " : "*") + target.getSimpleName();
    }

    @Override
    Object identity() {
        return List.of(kind, target);
    }

    @Override
    T convert(@Nullable Object value) {
        if (value != null && !target.isInstance(value)) {
            throw Misuse.wrongValue(value, this);
        }
        return super.convert(value);
    }

    @Override
    boolean isComparable() {
        return kind == Kind.POINTER;
    }

    @Override
    boolean equal(T a, T b) {
        return a == b;
    }

    @Override
    int hash(T value) {
        return System.identityHashCode(value);
    }
}
