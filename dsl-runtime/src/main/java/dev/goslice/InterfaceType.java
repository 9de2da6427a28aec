package dev.goslice;

import org.jspecify.annotations.Nullable;

/** {@code any}, or another interface. */
final class InterfaceType<T extends @Nullable Object> extends GoType<T> {
    private final Class<?> javaType;

    InterfaceType(Class<?> javaType) {
        super(Kind.INTERFACE, 2 * Platform.WORD, null);
        this.javaType = javaType;
    }

    @Override
    String spelling() {
        return javaType == Object.class ? "interface {}" : javaType.getSimpleName();
    }

    @Override
    Object identity() {
        return javaType;
    }

    @Override
    boolean equal(T a, T b) {
        if (a instanceof CharSequence first && b instanceof CharSequence second && a.getClass() != b.getClass()) {
            return GoString.of(first).equals(GoString.of(second));
        }
        if (isInt(a) && isInt(b)) {
            return ((Number) a).longValue() == ((Number) b).longValue();
        }
        if (a == null || b == null || a.getClass() != b.getClass()) {
            return a == b;
        }
        refuseUncomparable(a, "comparing uncomparable type ");
        return isFloat(a) ? ((Number) a).doubleValue() == ((Number) b).doubleValue() : a.equals(b);
    }

    @Override
    int hash(T value) {
        refuseUncomparable(value, "hash of unhashable type ");
        if (value instanceof GoString text) {
            return text.toString().hashCode();
        }
        if (isInt(value)) {
            return Long.hashCode(((Number) value).longValue());
        }
        return isFloat(value) ? Go.FLOAT64.hash(((Number) value).doubleValue()) : super.hash(value);
    }

    /** Java boxes the literal 1 as an Integer, where Go's is an int. */
    private static boolean isInt(@Nullable Object value) {
        return value instanceof Long || value instanceof Integer;
    }

    private static boolean isFloat(@Nullable Object value) {
        return value instanceof Double || value instanceof Float;
    }

    private static void refuseUncomparable(@Nullable Object value, String complaint) {
        if (value instanceof GoSlice<?> slice) {
            throw GoPanic.runtimeError(complaint + slice.type.sliceType());
        }
        if (value instanceof GoMap<?, ?> map) {
            throw GoPanic.runtimeError(complaint + new MapType<>(map.keyType, map.valueType));
        }
    }
}
