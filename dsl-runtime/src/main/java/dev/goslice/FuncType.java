package dev.goslice;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function, held as an object of a functional interface. */
final class FuncType<T> extends GoType<T> {
    private final Class<?> javaType;
    private final String name;

    FuncType(Class<?> javaType) {
        this(javaType, GoNames.isDeclared(javaType) ? GoNames.of(javaType) : "func " + javaType.getSimpleName());
    }

    FuncType(Class<?> javaType, String name) {
        super(Kind.FUNC, Platform.WORD, null);
        this.javaType = javaType;
        this.name = name;
    }

    @Override
    String spelling() {
        return name;
    }

    @Override
    Object identity() {
        return List.of(javaType, name);
    }

    @Override
    boolean isTypeOf(Object bare) {
        return javaType.isInstance(bare) && !GoNames.isDeclared(bare.getClass());
    }

    @Override
    T convert(@Nullable Object value) {
        if (value != null && !javaType.isInstance(value)) {
            throw Misuse.wrongValue(value, this);
        }
        return super.convert(value);
    }

    @Override
    boolean isComparable() {
        return false;
    }
}
