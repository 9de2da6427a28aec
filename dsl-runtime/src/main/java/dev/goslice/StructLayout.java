package dev.goslice;

import dev.goslice.internal.ConstructorEffects;
import dev.goslice.internal.Layout;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What it takes to store a struct: the size and padding that Go gives its fields, and its zero value. */
final class StructLayout<T> {
    final long size;
    final int alignment;
    final boolean hasPointers;

    /** Never handed out unless it is immutable. */
    final T zero;

    StructLayout(StructShape<T> shape) {
        List<Layout> fields = new ArrayList<>();
        boolean pointers = false;
        for (StructField<?> field : shape.fields) {
            fields.add(new Layout(field.type().size(), field.type().alignment()));
            pointers |= field.type().hasPointers();
        }
        Layout whole = Layout.ofStruct(fields);
        size = whole.size();
        alignment = whole.alignment();
        hasPointers = pointers;
        try {
            zero = shape.javaClass.isRecord() ? zeroRecord(shape) : zeroObject(shape);
        } catch (InvocationTargetException e) {
            throw StructType.refusal(
                    shape.javaClass,
                    "its constructor must accept zero values, but threw " + e.getCause(),
                    e.getCause());
        } catch (ReflectiveOperationException e) {
            throw StructType.refusal(shape.javaClass, e.toString(), e);
        }
    }

    private static <T> T zeroObject(StructShape<T> shape) throws ReflectiveOperationException {
        T zero = shape.blank();
        // The library's own structs may be laid out unlike Go's, and their constructors already give the zero value.
        if (!StructType.isOurs(shape.javaClass)) {
            for (StructField<?> field : shape.fields) {
                field.javaField().set(zero, zeroIn(field));
            }
        }
        return zero;
    }

    private static <T> T zeroRecord(StructShape<T> shape) throws ReflectiveOperationException {
        @Nullable Object[] zeros = new Object[shape.fields.size()];
        for (int i = 0; i < zeros.length; i++) {
            zeros[i] = zeroIn(shape.fields.get(i));
        }
        T zero = shape.constructor().newInstance(zeros);
        for (int i = 0; i < zeros.length && !ConstructorEffects.isLibrary(shape.javaClass); i++) {
            StructField<?> field = shape.fields.get(i);
            if (!field.isSame(zeros[i], field.javaField().get(zero))) {
                throw StructType.refusal(
                        shape.javaClass,
                        "it can have no zero value, as its constructor changes '"
                                + field.javaField().getName() + "'; do that in a static method that makes the record",
                        null);
            }
        }
        return zero;
    }

    private static @Nullable Object zeroIn(StructField<?> field) {
        Field javaField = field.javaField();
        return javaField.getType().isPrimitive()
                ? FieldTypes.javaDefault(javaField.getType())
                : field.type().zero();
    }
}
