package dev.goslice;

/** A struct or array type: its values have parts, and live in a {@link StructSlice}. */
abstract class CompositeType<T> extends SpecializedType<T, StructSlice<T>> {
    CompositeType(String name, Kind kind) {
        super(name, kind, 0, null);
    }

    /** The type of a struct or array. */
    @SuppressWarnings("unchecked")
    static <T> GoType<T> ofValue(T value) {
        Misuse.notNull(value, "a struct or array");
        return (GoType<T>) (value instanceof GoArray<?, ?> array ? array.type() : StructType.of(value.getClass()));
    }

    /** Folds one more part into a hash. */
    static int combine(int hash, int part) {
        return hash * 0x9E3779B1 + part;
    }

    @Override
    final StructSlice<T> onArray(T[] array) {
        return new StructSlice<>(this, array, 0, array.length, array.length);
    }

    @Override
    final StructSlice<T> nil() {
        return new StructSlice<>(this, StructSlice.NIL, 0, 0, 0);
    }

    @Override
    final StructSlice<T> allocate(int len, int cap) {
        return new StructSlice<>(this, new Object[cap], 0, len, cap);
    }
}
