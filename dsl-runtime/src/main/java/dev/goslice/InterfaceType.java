package dev.goslice;

import dev.goslice.internal.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code any}, or another interface. */
final class InterfaceType<T extends @Nullable Object> extends GoType<T> {
    final Class<?> javaType;

    /** The Go name, or null if it is to be read from the class when it is needed. */
    private final @Nullable String name;

    InterfaceType(Class<?> javaType, @Nullable String name) {
        super(Kind.INTERFACE, Layout.INTERFACE_WORDS * Platform.WORD, null);
        this.javaType = javaType;
        this.name = name;
    }

    @Override
    String spelling() {
        if (name != null) {
            return name;
        }
        return javaType == Object.class ? "interface {}" : GoNames.of(javaType);
    }

    @Override
    Object identity() {
        return List.of(javaType, spelling());
    }

    @Override
    boolean equal(T a, T b) {
        return Dynamic.equal(a, b);
    }

    @Override
    int hash(T value) {
        return Dynamic.hash(value);
    }
}
