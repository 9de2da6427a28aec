package dev.goslice;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** One field of a struct. */
final class StructField<F> {
    final String name;
    final GoType<F> type;
    final Field javaField;

    /** Whether the class-file pass may append to this field's header in place, so that no copy may share it. */
    private final boolean ownsHeader;

    StructField(Field javaField, GoType<F> type) {
        this.name = javaField.getName();
        this.type = type;
        this.javaField = javaField;
        int modifiers = javaField.getModifiers();
        this.ownsHeader =
                type.kind == GoType.Kind.SLICE && Modifier.isPrivate(modifiers) && !Modifier.isFinal(modifiers);
    }

    /** The field's value, not copied. A string, slice, map or struct that Java left null reads as zero. */
    F valueIn(Object struct) {
        Object raw = read(javaField, struct);
        return raw == null ? type.zero() : type.convert(raw);
    }

    boolean equalIn(Object a, Object b) {
        return type.equal(valueIn(a), valueIn(b));
    }

    int hashIn(Object struct) {
        return type.hash(valueIn(struct));
    }

    /** What the Java field holds after Go's assignment of {@code value} to it, given that it holds {@code place}. */
    @SuppressWarnings("unchecked")
    @Nullable
    Object assigned(@Nullable Object place, @Nullable Object value) {
        if (javaField.getType().isPrimitive()) {
            return value != null ? value : javaDefault(javaField.getType());
        }
        F assigned = type.assign((F) place, value == null ? type.zero() : (F) value);
        return ownsHeader ? ((GoSlice<?>) assigned).header() : assigned;
    }

    static @Nullable Object javaDefault(Class<?> javaType) {
        return Array.get(Array.newInstance(javaType, 1), 0);
    }

    static @Nullable Object read(Field field, Object struct) {
        try {
            return field.get(struct);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    void write(Object struct, @Nullable Object value) {
        try {
            javaField.set(struct, value);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
