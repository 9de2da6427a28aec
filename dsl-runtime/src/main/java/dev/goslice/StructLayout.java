package dev.goslice;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A struct's fields, and the size and padding that Go gives them. */
final class StructLayout<T> {
    /** The classes being laid out, to catch structs that contain each other. */
    private static final ThreadLocal<Set<Class<?>>> IN_PROGRESS = new ThreadLocal<>();

    final List<StructField<?>> fields;
    final long size;
    final int alignment;
    final boolean hasPointers;

    /** Never handed out unless it is immutable. */
    final T zero;

    private final Constructor<T> constructor;

    private StructLayout(Class<T> javaClass) throws ReflectiveOperationException {
        constructor = constructorOf(javaClass);
        // Initializers tell what a declaration cannot: an array's length, or a slice's exact element type.
        T sample = javaClass.isRecord() ? null : constructor.newInstance(FieldTypes.blankArguments(constructor));
        List<StructField<?>> found = new ArrayList<>();
        for (Field field : instanceFields(javaClass)) {
            field.setAccessible(true);
            found.add(StructField.of(
                    field, FieldTypes.of(field, sample == null ? null : StructField.read(field, sample))));
        }
        fields = List.copyOf(found);

        long end = 0;
        int widest = 1;
        boolean pointers = false;
        for (StructField<?> field : fields) {
            end = alignUp(end, field.type().alignment()) + field.type().size();
            widest = Math.max(widest, field.type().alignment());
            pointers |= field.type().hasPointers();
        }
        // Go pads a trailing empty field, so that its address stays inside the struct.
        if (end > 0 && fields.get(fields.size() - 1).type().size() == 0) {
            end++;
        }
        size = alignUp(end, widest);
        alignment = widest;
        hasPointers = pointers;
        zero = zeroValue(sample);
    }

    /** Sets the fields of a class's sample to zero, or makes a record of zeros. */
    private T zeroValue(@Nullable T sample) throws ReflectiveOperationException {
        @Nullable Object[] zeros = new Object[fields.size()];
        for (int i = 0; i < zeros.length; i++) {
            Field field = fields.get(i).javaField();
            zeros[i] = field.getType().isPrimitive()
                    ? FieldTypes.javaDefault(field.getType())
                    : fields.get(i).type().zero();
            if (sample != null) {
                field.set(sample, zeros[i]);
            }
        }
        return sample != null ? sample : constructor.newInstance(zeros);
    }

    MethodHandle handle(StructHandles.Job job) {
        try {
            return new StructHandles(constructor, fields, zero).handle(job);
        } catch (ReflectiveOperationException e) {
            throw StructType.refusal(constructor.getDeclaringClass(), e.toString(), e);
        }
    }

    static <T> StructLayout<T> of(Class<T> javaClass) {
        if (IN_PROGRESS.get() == null) {
            IN_PROGRESS.set(new HashSet<>());
        }
        if (!IN_PROGRESS.get().add(javaClass)) {
            throw StructType.refusal(javaClass, "it contains itself; mark a field on the way @Pointer", null);
        }
        try {
            return new StructLayout<>(javaClass);
        } catch (InaccessibleObjectException e) {
            throw StructType.refusal(
                    javaClass, "its module must say 'opens " + javaClass.getPackageName() + " to dev.goslice'", e);
        } catch (InvocationTargetException e) {
            throw StructType.refusal(
                    javaClass, "its constructor must accept zero values, but threw " + e.getCause(), e.getCause());
        } catch (ReflectiveOperationException e) {
            throw StructType.refusal(javaClass, e.toString(), e);
        } finally {
            IN_PROGRESS.get().remove(javaClass);
        }
    }

    private static long alignUp(long offset, int alignment) {
        return (offset + alignment - 1) & -alignment;
    }

    /** Inherited fields come first, as those of an embedded struct would. */
    private static List<Field> instanceFields(Class<?> javaClass) throws NoSuchFieldException {
        List<Field> fields = new ArrayList<>();
        if (javaClass.isRecord()) {
            for (RecordComponent component : javaClass.getRecordComponents()) {
                fields.add(javaClass.getDeclaredField(component.getName()));
            }
        } else if (javaClass != Object.class) {
            fields.addAll(instanceFields(javaClass.getSuperclass()));
            for (Field field : javaClass.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers())) {
                    continue;
                }
                if (field.isSynthetic()) {
                    throw StructType.refusal(javaClass, "it captures its surroundings; declare it static", null);
                }
                fields.add(field);
            }
        }
        return fields;
    }

    /** A record's canonical constructor, or a class's constructor with the fewest parameters. */
    private static <T> Constructor<T> constructorOf(Class<T> javaClass) throws NoSuchMethodException {
        Class<?>[] parameters = null;
        if (javaClass.isRecord()) {
            RecordComponent[] components = javaClass.getRecordComponents();
            parameters = new Class<?>[components.length];
            for (int i = 0; i < components.length; i++) {
                parameters[i] = components[i].getType();
            }
        } else {
            for (Constructor<?> candidate : javaClass.getDeclaredConstructors()) {
                if (parameters == null || candidate.getParameterCount() < parameters.length) {
                    parameters = candidate.getParameterTypes();
                }
            }
        }
        Constructor<T> constructor = javaClass.getDeclaredConstructor(parameters);
        constructor.setAccessible(true);
        return constructor;
    }
}
