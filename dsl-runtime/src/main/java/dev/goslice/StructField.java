package dev.goslice;

import dev.goslice.GoType.Kind;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * One field of a struct.
 *
 * @param name its name in Go
 * @param startsFresh whether the constructor gives it an object of its own, which a copy can then fill in place
 */
record StructField<F>(String name, GoType<F> type, Field javaField, boolean startsFresh) {
    /** The field's value, not copied. */
    F valueIn(Object struct) {
        return type.convert(orZero(read(struct)));
    }

    /** {@code struct.field = value}. */
    @SuppressWarnings("unchecked")
    void assignIn(Object struct, F value) {
        Class<?> held = javaField.getType();
        try {
            if (!held.isPrimitive() || !type.isInteger()) {
                javaField.set(struct, type.assign(type.needsCopy() ? (F) read(struct) : null, value));
            } else if (held == long.class) {
                javaField.setLong(struct, type.toLong(value));
            } else if (held == int.class) {
                javaField.setInt(struct, (int) type.toLong(value));
            } else if (held == short.class) {
                javaField.setShort(struct, (short) type.toLong(value));
            } else if (held == char.class) {
                javaField.setChar(struct, (char) type.toLong(value));
            } else {
                javaField.setByte(struct, (byte) type.toLong(value));
            }
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException("a record cannot be changed through a pointer; use a class", e);
        }
    }

    /** Go leaves a field named {@code _} out of comparisons. */
    boolean isBlank() {
        return name.equals("_");
    }

    /** Whether other packages, {@code fmt} among them, may call the methods of what it holds. */
    boolean isExported() {
        return !GoNames.isDeclared(javaField.getDeclaringClass()) || Character.isUpperCase(name.codePointAt(0));
    }

    /** Whether two contents of the field mean the same, as far as Go can compare them. */
    boolean isSame(@Nullable Object a, @Nullable Object b) {
        return a == b
                || !type.isComparable()
                || (type.kind == Kind.INTERFACE
                        ? a != null && b != null
                        : type.equal(type.convert(orZero(a)), type.convert(orZero(b))));
    }

    // The methods below take the contents of a field that is not primitive.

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

    @Nullable
    Object read(Object struct) {
        try {
            return javaField.get(struct);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
