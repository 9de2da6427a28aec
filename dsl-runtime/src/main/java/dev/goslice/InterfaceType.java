package dev.goslice;

import org.jspecify.annotations.Nullable;

/** {@code any}, or another interface. */
final class InterfaceType<T extends @Nullable Object> extends GoType<T> {
    private final Class<?> javaType;

    InterfaceType(Class<?> javaType) {
        super(
                javaType == Object.class ? "interface {}" : javaType.getSimpleName(),
                Kind.INTERFACE,
                2 * Platform.WORD,
                null);
        this.javaType = javaType;
    }

    @Override
    Object identity() {
        return javaType;
    }
}
