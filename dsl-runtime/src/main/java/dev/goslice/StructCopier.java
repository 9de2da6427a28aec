package dev.goslice;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes and overwrites the objects that stand for one struct type's values. */
final class StructCopier<T> {
    private final Constructor<T> constructor;
    private final List<StructField<?>> fields;
    private final boolean isRecord;
    private final boolean needsCopy;
    private final @Nullable Object[] blankArguments;

    StructCopier(Constructor<T> constructor, List<StructField<?>> fields, boolean needsCopy) {
        this.constructor = constructor;
        this.fields = fields;
        this.isRecord = constructor.getDeclaringClass().isRecord();
        this.needsCopy = needsCopy;
        this.blankArguments = isRecord ? new Object[0] : FieldTypes.blankArguments(constructor);
    }

    T zero() {
        return build(null, null);
    }

    T copy(T value) {
        return needsCopy ? build(null, value) : value;
    }

    /** Overwrites the place. A record cannot be overwritten, so a new one is returned for it. */
    T assign(T place, T value) {
        return needsCopy ? build(place, value) : value;
    }

    private T build(@Nullable T place, @Nullable T value) {
        @Nullable Object[] values = new Object[fields.size()];
        for (int i = 0; i < values.length; i++) {
            StructField<?> field = fields.get(i);
            values[i] = field.assigned(
                    place == null ? null : StructField.read(field.javaField, place),
                    value == null ? null : StructField.read(field.javaField, value));
        }
        if (isRecord) {
            return construct(constructor, values);
        }
        T target = place != null ? place : construct(constructor, blankArguments);
        for (int i = 0; i < values.length; i++) {
            fields.get(i).write(target, values[i]);
        }
        return target;
    }

    static <T> T construct(Constructor<T> constructor, @Nullable Object[] arguments) {
        try {
            return constructor.newInstance(arguments);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw StructType.refusal(
                    constructor.getDeclaringClass(),
                    "its constructor must accept zero values, but threw " + e.getCause(),
                    e.getCause());
        } catch (ReflectiveOperationException e) {
            throw StructType.refusal(constructor.getDeclaringClass(), e.toString(), e);
        }
    }
}
