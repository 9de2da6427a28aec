package dev.goslice;

import static java.lang.invoke.MethodHandles.collectArguments;
import static java.lang.invoke.MethodHandles.constant;
import static java.lang.invoke.MethodHandles.dropArguments;
import static java.lang.invoke.MethodHandles.explicitCastArguments;
import static java.lang.invoke.MethodHandles.filterArguments;
import static java.lang.invoke.MethodHandles.filterReturnValue;
import static java.lang.invoke.MethodHandles.foldArguments;
import static java.lang.invoke.MethodHandles.guardWithTest;
import static java.lang.invoke.MethodHandles.identity;
import static java.lang.invoke.MethodHandles.insertArguments;
import static java.lang.invoke.MethodHandles.permuteArguments;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Composes, field by field, the code that copies, compares and hashes one struct type. Each resulting method handle
 * takes two objects, which {@link Job} calls the first and the second.
 */
final class StructHandles {
    enum Job {
        /** Returns a copy of the second, or of the zero value if that is null. */
        COPY,
        /** Overwrites the first with the second, and returns it; for a record, returns a new one. */
        ASSIGN,
        /** Returns 0 if no field differs. */
        DIFFERENCES,
        /** Returns the hash of the second. */
        HASH
    }

    private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();

    private final StructShape<?> shape;
    private final List<StructField<?>> fields;

    StructHandles(StructShape<?> shape) {
        this.shape = shape;
        this.fields = shape.fields;
    }

    MethodHandle copy(Object zero) throws ReflectiveOperationException {
        return filterArguments(transfer(Job.COPY), 1, nullAs(zero));
    }

    /** The handle for any job but {@link Job#COPY}. */
    MethodHandle handle(Job job) throws ReflectiveOperationException {
        return job == Job.ASSIGN ? transfer(job) : total(job);
    }

    private MethodHandle transfer(Job job) throws ReflectiveOperationException {
        if (shape.javaClass.isRecord()) {
            return newRecord(job);
        }
        MethodHandle overwrite = dropArguments(identity(Object.class), 1, Object.class);
        for (StructField<?> field : fields) {
            MethodHandle setter = LOOKUP.unreflectSetter(field.javaField());
            MethodHandle store = collectArguments(setter.asType(setter.type().erase()), 1, newValue(field, job));
            overwrite = foldArguments(
                    overwrite, permuteArguments(store, overwrite.type().changeReturnType(void.class), 0, 0, 1));
        }
        if (job == Job.ASSIGN) {
            return overwrite;
        }
        MethodHandle blank = insertArguments(constructor(), 0, FieldTypes.blankArguments(shape.constructor()));
        return dropArguments(collectArguments(overwrite, 0, blank), 0, Object.class);
    }

    private MethodHandle newRecord(Job job) throws ReflectiveOperationException {
        MethodHandle make = dropArguments(constructor(), fields.size(), Object.class, Object.class);
        for (int i = fields.size() - 1; i >= 0; i--) {
            make = foldArguments(make, i, newValue(fields.get(i), job));
        }
        return make;
    }

    /** A handle that takes the target struct and the source struct, and returns the new contents of one field. */
    private static MethodHandle newValue(StructField<?> field, Job job) throws ReflectiveOperationException {
        MethodHandle getter = getter(field);
        if (getter.type().returnType().isPrimitive()) {
            return dropArguments(getter, 0, Object.class);
        }
        if (!field.type().needsCopy()) {
            return dropArguments(filterReturnValue(getter, nullAs(field.type().zero())), 0, Object.class);
        }
        MethodHandle assigned = LOOKUP.bind(field, "assigned", methodType(Object.class, Object.class, Object.class));
        // A copy reuses the object that its constructor put in the field only if that object is not shared.
        return job == Job.ASSIGN || field.startsFresh()
                ? filterArguments(assigned, 0, getter, getter)
                : dropArguments(
                        filterReturnValue(getter, insertArguments(assigned, 0, (Object) null)), 0, Object.class);
    }

    private static MethodHandle nullAs(@Nullable Object zero) throws ReflectiveOperationException {
        MethodHandle or =
                LOOKUP.findStatic(StructHandles.class, "or", methodType(Object.class, Object.class, Object.class));
        return insertArguments(or, 1, new Object[] {zero});
    }

    private MethodHandle total(Job job) throws ReflectiveOperationException {
        MethodHandle fold = job == Job.HASH
                ? LOOKUP.findStatic(Hashing.class, "combine", methodType(int.class, int.class, int.class))
                : LOOKUP.findStatic(Integer.class, "sum", methodType(int.class, int.class, int.class));
        MethodHandle total = dropArguments(constant(int.class, 0), 0, Object.class, Object.class);
        for (StructField<?> field : fields) {
            if (field.isBlank()) {
                continue;
            }
            MethodHandle part = job == Job.HASH ? hash(field) : difference(field);
            MethodHandle step = collectArguments(fold, 1, part);
            if (job == Job.DIFFERENCES && !field.javaField().getType().isPrimitive()) {
                // Go stops at the first difference, and so never reaches a later field that would panic.
                MethodHandle isZero =
                        LOOKUP.findStatic(StructHandles.class, "isZero", methodType(boolean.class, int.class));
                step = guardWithTest(isZero, step, dropArguments(identity(int.class), 1, Object.class, Object.class));
            }
            total = foldArguments(step, total);
        }
        return total;
    }

    private static MethodHandle hash(StructField<?> field) throws ReflectiveOperationException {
        MethodHandle getter = widenedGetter(field);
        Class<?> held = getter.type().returnType();
        MethodHandle hash = held.isPrimitive()
                ? LOOKUP.findStatic(
                        Hashing.class, held == long.class ? "ofLong" : "ofDouble", methodType(int.class, held))
                : LOOKUP.bind(field, "hash", methodType(int.class, held));
        return dropArguments(filterReturnValue(getter, hash), 0, Object.class);
    }

    private static MethodHandle difference(StructField<?> field) throws ReflectiveOperationException {
        MethodHandle getter = widenedGetter(field);
        Class<?> held = getter.type().returnType();
        MethodHandle differ = held.isPrimitive()
                ? LOOKUP.findStatic(StructHandles.class, "differ", methodType(int.class, held, held))
                : LOOKUP.bind(field, "differ", methodType(int.class, held, held));
        return filterArguments(differ, 0, getter, getter);
    }

    private MethodHandle constructor() throws IllegalAccessException {
        MethodHandle handle = LOOKUP.unreflectConstructor(shape.constructor()).asFixedArity();
        return handle.asType(handle.type().erase());
    }

    private static MethodHandle getter(StructField<?> field) throws IllegalAccessException {
        MethodHandle getter = LOOKUP.unreflectGetter(field.javaField());
        return getter.asType(getter.type().erase());
    }

    /** Reads any primitive as a long or a double. */
    private static MethodHandle widenedGetter(StructField<?> field) throws IllegalAccessException {
        Class<?> wide = field.type().kind == GoType.Kind.FLOAT ? double.class : long.class;
        return explicitCastArguments(
                getter(field),
                methodType(field.javaField().getType().isPrimitive() ? wide : Object.class, Object.class));
    }

    static @Nullable Object or(@Nullable Object value, @Nullable Object zero) {
        return value != null ? value : zero;
    }

    static boolean isZero(int differences) {
        return differences == 0;
    }

    static int differ(long a, long b) {
        return a == b ? 0 : 1;
    }

    static int differ(double a, double b) {
        return a == b ? 0 : 1;
    }
}
