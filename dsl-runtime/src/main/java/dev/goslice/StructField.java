package dev.goslice;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** One field of a struct. */
record StructField<F>(String name, GoType<F> type, Field javaField) {
    static <F> StructField<F> of(Field javaField, GoType<F> type) {
        return new StructField<>(javaField.getName(), type, javaField);
    }

    /** The field's value, not copied. */
    F valueIn(Object struct) {
        return type.convert(orZero(read(javaField, struct)));
    }

    // The rest take the contents of a field that is not primitive.

    /** What the field holds after Go's assignment of {@code value} to it, given that it holds {@code place}. */
    @SuppressWarnings("unchecked")
    @Nullable
    Object assigned(@Nullable Object place, @Nullable Object value) {
        return type.assign((F) place, orZero(value));
    }

    int differ(@Nullable Object a, @Nullable Object b) {
        return type.equal(orZero(a), orZero(b)) ? 0 : 1;
    }

    int hash(@Nullable Object value) {
        return type.hash(orZero(value));
    }

    /** A string, slice, map or struct that Java left null is the zero value. */
    @SuppressWarnings("unchecked")
    private F orZero(@Nullable Object value) {
        return value == null ? type.zero() : (F) value;
    }

    static @Nullable Object read(Field field, Object struct) {
        try {
            return field.get(struct);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
