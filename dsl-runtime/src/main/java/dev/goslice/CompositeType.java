package dev.goslice;

/** A struct or array type: its values have parts, and live in a {@link StructSlice}. */
abstract class CompositeType<T> extends SpecializedType<T, StructSlice<T>> {
    CompositeType(String name, Kind kind) {
        super(name, kind, 0, null);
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
