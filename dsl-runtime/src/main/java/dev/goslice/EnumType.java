package dev.goslice;

import org.jspecify.annotations.Nullable;

/** An enum standing for Go's integer constants: one word, whose zero value is the first constant. */
final class EnumType<T> extends GoType<T> {
    private final Class<T> javaClass;

    EnumType(Class<T> javaClass) {
        super(Kind.POINTER, Platform.WORD, firstConstant(javaClass));
        this.javaClass = javaClass;
    }

    private static <T> T firstConstant(Class<T> javaClass) {
        T[] constants = javaClass.getEnumConstants();
        if (constants == null || constants.length == 0) {
            throw new IllegalArgumentException(javaClass.getName() + " has no constant to be its zero value");
        }
        return constants[0];
    }

    @Override
    public boolean hasPointers() {
        return false;
    }

    @Override
    String spelling() {
        return GoNames.of(javaClass);
    }

    @Override
    Object identity() {
        return javaClass;
    }

    @Override
    boolean isTypeOf(Object bare) {
        return javaClass.isInstance(bare);
    }

    @Override
    T convert(@Nullable Object value) {
        if (!javaClass.isInstance(value)) {
            throw Misuse.wrongValue(value, this);
        }
        return javaClass.cast(value);
    }
}
