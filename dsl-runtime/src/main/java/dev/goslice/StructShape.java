package dev.goslice;

import dev.goslice.internal.ConstructorEffects;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A struct's fields, and the constructor that its copies use. A class with no suitable constructor still has a shape,
 * since printing and comparing it make no new object.
 */
final class StructShape<T> {
    /** The classes being read, to catch structs that contain each other. */
    private static final ThreadLocal<List<Class<?>>> IN_PROGRESS = new ThreadLocal<>();

    /**
     * How often a class may re-enter its own reading before it is taken to contain itself. Reading one class may
     * initialize others, whose static fields can ask for the same shape without any real cycle.
     */
    private static final int MOST_NESTED_READINGS = 8;

    final Class<T> javaClass;
    final List<StructField<?>> fields;
    final boolean comparable;

    private @Nullable Constructor<T> constructor;
    private String obstacle = "";
    private @Nullable Throwable cause;

    private StructShape(StructType<T> struct) throws ReflectiveOperationException {
        javaClass = struct.javaClass;
        // Initializers tell what a declaration cannot: an array's length, or a slice's exact element type.
        Object sample = javaClass.isRecord() ? chooseCanonical(struct.needsCopy()) : chooseConstructor();
        Object twin = constructor != null && !javaClass.isRecord() && GoNames.isDeclared(javaClass) ? blank() : sample;
        List<StructField<?>> found = new ArrayList<>();
        boolean all = true;
        for (Field field : instanceFields(javaClass)) {
            field.setAccessible(true);
            Object initial = sample == null ? null : field.get(sample);
            if (constructor == null && !javaClass.isRecord() && FixedArray.class.isAssignableFrom(field.getType())) {
                // Only the initializer that cannot be run could tell the array's length.
                throw StructType.refusal(javaClass, obstacle, cause);
            }
            GoType<?> type = new FieldTypes(struct, field).typeGiven(initial);
            found.add(new StructField<>(GoNames.of(field), type, field, twin != null && field.get(twin) != initial));
            all &= type.isComparable();
        }
        fields = List.copyOf(found);
        comparable = all;
    }

    static <T> StructShape<T> of(StructType<T> struct) {
        Class<T> javaClass = struct.javaClass;
        if (IN_PROGRESS.get() == null) {
            IN_PROGRESS.set(new ArrayList<>());
        }
        List<Class<?>> enclosing = IN_PROGRESS.get();
        if (Collections.frequency(enclosing, javaClass) == MOST_NESTED_READINGS) {
            throw StructType.refusal(javaClass, "it contains itself; mark a field on the way @Pointer", null);
        }
        enclosing.add(javaClass);
        try {
            return new StructShape<>(struct);
        } catch (InaccessibleObjectException e) {
            throw StructType.refusal(
                    javaClass, "its module must say 'opens " + javaClass.getPackageName() + " to dev.goslice'", e);
        } catch (ReflectiveOperationException e) {
            throw StructType.refusal(javaClass, e.toString(), e);
        } finally {
            enclosing.remove(enclosing.size() - 1);
        }
    }

    /** A constructor that has no side effects. Throws a clear error if the class has none. */
    Constructor<T> constructor() {
        if (constructor == null) {
            throw StructType.refusal(javaClass, obstacle, cause);
        }
        return constructor;
    }

    /** A new object of a class, as its constructor leaves it. */
    T blank() throws ReflectiveOperationException {
        return constructor().newInstance(FieldTypes.blankArguments(constructor()));
    }

    /** Chooses the suitable constructor with the fewest parameters, and returns an object that it made, or null. */
    @SuppressWarnings("unchecked")
    private @Nullable T chooseConstructor() throws ReflectiveOperationException {
        List<Constructor<?>> left = new ArrayList<>(List.of(javaClass.getDeclaredConstructors()));
        while (!left.isEmpty()) {
            Constructor<?> next = left.get(0);
            for (Constructor<?> candidate : left) {
                next = candidate.getParameterCount() < next.getParameterCount() ? candidate : next;
            }
            left.remove(next);
            String effect = ConstructorEffects.of(next);
            if (effect != null) {
                reject(
                        "each copy would run its constructor, which " + effect + "; do that in a method, or in"
                                + " another constructor than an empty " + javaClass.getSimpleName() + "()",
                        null);
                continue;
            }
            next.setAccessible(true);
            constructor = (Constructor<T>) next;
            try {
                return blank();
            } catch (InvocationTargetException e) {
                reject("its constructor must accept zero values, but threw " + e.getCause(), e.getCause());
            }
        }
        return null;
    }

    /**
     * Chooses a record's canonical constructor if it is suitable, and returns the record's constant ZERO if it has one.
     */
    private @Nullable Object chooseCanonical(boolean copied) throws ReflectiveOperationException {
        RecordComponent[] components = javaClass.getRecordComponents();
        Class<?>[] parameters = new Class<?>[components.length];
        for (int i = 0; i < components.length; i++) {
            parameters[i] = components[i].getType();
        }
        Constructor<T> canonical = javaClass.getDeclaredConstructor(parameters);
        canonical.setAccessible(true);
        constructor = canonical;
        String effect = ConstructorEffects.of(canonical);
        if (effect == null && copied) {
            String altered = ConstructorEffects.alteredComponent(canonical);
            effect = altered == null ? null : "changes '" + altered + "'";
        }
        if (effect != null) {
            reject(
                    "its copies and its zero value would run its constructor, which " + effect
                            + "; do that in a static method that makes the record",
                    null);
        }
        for (Field field : javaClass.getDeclaredFields()) {
            if (field.getName().equals("ZERO") && field.getType() == javaClass && GoNames.isDeclared(javaClass)) {
                field.setAccessible(true);
                return Modifier.isStatic(field.getModifiers()) ? field.get(null) : null;
            }
        }
        return null;
    }

    private void reject(String reason, @Nullable Throwable thrown) {
        constructor = null;
        if (obstacle.isEmpty()) {
            obstacle = reason;
            cause = thrown;
        }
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
            int leftOut = Modifier.STATIC | (GoNames.isDeclared(javaClass) ? Modifier.TRANSIENT : 0);
            for (Field field : javaClass.getDeclaredFields()) {
                if ((field.getModifiers() & leftOut) != 0) {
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
}
