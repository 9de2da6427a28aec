package dev.goslice;

import static java.lang.invoke.MethodHandles.insertArguments;
import static java.lang.invoke.MethodType.methodType;

import dev.goslice.StructHandles.Job;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import org.jspecify.annotations.Nullable;

/**
 * Calls of {@link Go} that would look a class up each time, and that the class-file pass has turned into call sites.
 * Each looks its class up once. The JIT then sees a struct's own code in the caller, and often drops a copy.
 */
final class LinkedCalls {
    private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();

    private LinkedCalls() {}

    static CallSite toType(MethodType type, MethodHandle factory, Object[] constants) {
        try {
            return new ConstantCallSite(
                    MethodHandles.constant(type.returnType(), factory.invokeWithArguments(constants)));
        } catch (Throwable refusal) {
            // Thrown from here it would be a linkage error. The call throws it again, as it is.
            return new ConstantCallSite(insertArguments(factory, 0, constants));
        }
    }

    static CallSite toStruct(Class<?> caller, String name, MethodHandle general) {
        return new StructSite(caller, name, general);
    }

    /** Makes the general call until one has succeeded, and from then on expects the struct of that one. */
    private static final class StructSite extends MutableCallSite {
        private static final MethodHandle FIRST_CALL = firstCallHandle();

        private final Class<?> caller;
        private final String name;
        private final MethodHandle general;

        StructSite(Class<?> caller, String name, MethodHandle general) {
            super(general.type());
            this.caller = caller;
            this.name = name;
            this.general = general;
            setTarget(FIRST_CALL
                    .bindTo(this)
                    .asCollector(Object[].class, type().parameterCount())
                    .asType(type()));
        }

        private static MethodHandle firstCallHandle() {
            try {
                return LOOKUP.findVirtual(StructSite.class, "firstCall", methodType(Object.class, Object[].class));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }

        /** Threads that race here only repeat some work. */
        @Nullable
        Object firstCall(Object[] arguments) throws Throwable {
            Object result = general.invokeWithArguments(arguments);
            setTarget(targetFor(name.equals("zero") ? (Class<?>) arguments[0] : arguments[0].getClass()));
            return result;
        }

        private MethodHandle targetFor(Class<?> struct) throws ReflectiveOperationException {
            // A site must not keep another loader's class from being unloaded.
            if (struct.getClassLoader() != caller.getClassLoader() || !StructType.isCandidate(struct)) {
                return general;
            }
            StructType<?> described = StructType.of(struct);
            Job job = name.equals("assign") ? Job.ASSIGN : name.equals("equal") ? Job.DIFFERENCES : Job.COPY;
            if (job != Job.DIFFERENCES && !described.needsCopy()) {
                return general;
            }
            MethodType bound = type().insertParameterTypes(0, Class.class, Routine.class);
            return insertArguments(
                    LOOKUP.findStatic(LinkedCalls.class, name, bound), 0, struct, described.routine(job));
        }
    }

    // A site is bound to the one of these that has its name.

    static Object zero(Class<?> expected, Routine copier, Class<?> struct) {
        return struct == expected ? copier.object(null, null) : Go.zero(struct);
    }

    static Object copyOf(Class<?> expected, Routine copier, Object value) {
        return isOf(value, expected) ? copier.object(null, value) : Go.copyOf(value);
    }

    static void assign(Class<?> expected, Routine assigner, Object place, Object value) {
        if (isOf(place, expected) && isOf(value, expected)) {
            assigner.object(place, value);
        } else {
            Go.assign(place, value);
        }
    }

    static boolean equal(Class<?> expected, Routine differences, Object a, Object b) {
        return isOf(a, expected) && isOf(b, expected) ? differences.integer(a, b) == 0 : Go.equal(a, b);
    }

    private static boolean isOf(@Nullable Object value, Class<?> expected) {
        return value != null && value.getClass() == expected;
    }
}
