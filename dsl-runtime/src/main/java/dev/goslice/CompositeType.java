package dev.goslice;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A struct or array type: its values have parts, and live in a {@link StructSlice}. */
abstract class CompositeType<T> extends SpecializedType<T, StructSlice<T>> {
    private @Nullable StructSlice<T> prototype;

    CompositeType(Kind kind) {
        super(kind, 0, 0, null);
    }

    /** The type of a struct or array. */
    @SuppressWarnings("unchecked")
    static <T> GoType<T> ofValue(T value) {
        Misuse.notNull(value, "a struct or array");
        return (GoType<T>) (value instanceof FixedArray<?, ?> array ? array.goType() : StructType.of(value.getClass()));
    }

    @Override
    final GoType<T> named(String name, @Nullable Function<T, ? extends Boxed<T>> wrapper) {
        CompositeType<T> named = (CompositeType<T>) super.named(name, wrapper);
        named.prototype = null;
        return named;
    }

    /** A nil slice, of the class that all this type's slices have. */
    abstract StructSlice<T> newPrototype();

    private StructSlice<T> on(@Nullable Object[] array, int len, int cap) {
        StructSlice<T> known = prototype;
        if (known == null) {
            known = newPrototype();
            prototype = known;
        }
        return known.on(array, len, cap);
    }

    @Override
    final StructSlice<T> onArray(T[] array) {
        return on(array, array.length, array.length);
    }

    @Override
    final StructSlice<T> nil() {
        return on(StructSlice.NIL, 0, 0);
    }

    @Override
    final StructSlice<T> allocate(int len, int cap) {
        return on(new Object[cap], len, cap);
    }
}
