package dev.goslice;

import dev.goslice.GoType.Kind;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** What a Java object stands for when {@link Fmt} is given it: its Go type, and whether it has a String method. */
final class Operands {
    private static final ClassValue<Boolean> DESCRIBES_ITSELF = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> javaClass) {
            try {
                Method method = javaClass.getMethod("toString");
                // The toString that the compiler writes for a record is final.
                boolean generated = javaClass.isRecord() && Modifier.isFinal(method.getModifiers());
                return method.getDeclaringClass() != Object.class && !generated;
            } catch (NoSuchMethodException e) {
                throw new AssertionError(e);
            }
        }
    };

    private static final ClassValue<GoType<?>> TYPES = new ClassValue<>() {
        @Override
        protected GoType<?> computeValue(Class<?> javaClass) {
            return typeOfClass(javaClass);
        }
    };

    private Operands() {}

    /** The bits of a Go {@code uint}. */
    record Uint(long bits) {}

    /** The Go type of a value in an interface. A Java {@code int} is taken for Go's, and a {@code char} for a rune. */
    static GoType<?> typeOf(Object value) {
        if (value instanceof GoSlice<?> slice) {
            return slice.type.sliceType();
        }
        if (value instanceof GoArray<?, ?> array) {
            return array.type();
        }
        if (value instanceof GoMap<?, ?> map) {
            return Go.mapType(map.keyType, map.valueType);
        }
        return TYPES.get(value.getClass());
    }

    private static GoType<?> typeOfClass(Class<?> javaClass) {
        if (javaClass == Integer.class) {
            return Go.INT;
        }
        if (javaClass == Character.class) {
            return Go.RUNE;
        }
        if (javaClass == Uint.class) {
            return Go.UINT;
        }
        if (CharSequence.class.isAssignableFrom(javaClass)) {
            return Go.STRING;
        }
        GoType<?> basic = FieldTypes.basic(javaClass);
        if (basic != null) {
            return basic;
        }
        return StructType.isCandidate(javaClass) ? StructType.of(javaClass) : Go.pointerTo(javaClass);
    }

    /** The name of a value's type, given the type of the place that holds it. */
    static String typeName(Object value, GoType<?> type) {
        if (value instanceof Ptr<?> pointer) {
            Object target = pointer.get();
            return "*" + (target == null ? Go.ANY : typeOf(target));
        }
        return value instanceof MessageError ? "*errors.errorString" : type.toString();
    }

    /** The value of any kind of integer. */
    static long integer(Object value, GoType<?> type) {
        if (value instanceof Byte b) {
            return type.kind == Kind.UNSIGNED ? b & 0xFF : b;
        }
        if (value instanceof Character c) {
            return c;
        }
        return value instanceof Uint unsigned ? unsigned.bits : ((Number) value).longValue();
    }

    /** What Go's Error or String method would give for a struct or a pointer, or null if it has neither. */
    static @Nullable GoString description(Object value) {
        if (value instanceof GoError error) {
            return error.error();
        }
        if (value instanceof Strings.Builder builder) {
            return builder.string();
        }
        if (value instanceof Bytes.Buffer buffer) {
            return buffer.string();
        }
        return DESCRIBES_ITSELF.get(value.getClass()) ? GoString.of(value.toString()) : null;
    }

    /** The order in which a map's keys are printed. */
    static int compare(@Nullable Object a, @Nullable Object b, GoType<?> type) {
        if (a == null || b == null) {
            return Boolean.compare(a != null, b != null);
        }
        return switch (type.kind) {
            case BOOL -> Boolean.compare((Boolean) a, (Boolean) b);
            case SIGNED -> Long.compare(integer(a, type), integer(b, type));
            case UNSIGNED -> Long.compareUnsigned(integer(a, type), integer(b, type));
            case FLOAT -> Go.FLOAT64.compare(((Number) a).doubleValue(), ((Number) b).doubleValue());
            case STRING -> GoString.of((CharSequence) a).compareTo(GoString.of((CharSequence) b));
            case STRUCT -> compareFields(a, b, (StructType<?>) type);
            case ARRAY -> compareElements(((GoArray<?, ?>) a).elements, ((GoArray<?, ?>) b).elements);
            case INTERFACE ->
                typeOf(a).equals(typeOf(b))
                        ? compare(a, b, typeOf(a))
                        : a.getClass().getName().compareTo(b.getClass().getName());
            default -> Long.compare(address(a), address(b));
        };
    }

    private static int compareFields(Object a, Object b, StructType<?> type) {
        for (StructField<?> field : type.fields()) {
            int order = compare(field.valueIn(a), field.valueIn(b), field.type());
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    private static int compareElements(GoSlice<?> a, GoSlice<?> b) {
        int order = 0;
        for (int i = 0; i < a.len && order == 0; i++) {
            order = compare(a.peek(i), b.peek(i), a.type);
        }
        return order;
    }

    /** A stand-in for an address, which looks like one of Go's and stays the same for an object. */
    static long address(@Nullable Object value) {
        if (value instanceof GoSlice<?> slice) {
            return slice.isNil() ? 0 : address(slice.storage()) + slice.offset * slice.type.size();
        }
        if (value == null || value instanceof GoMap<?, ?> map && map.isNil()) {
            return 0;
        }
        return 0xC000000000L + 8L * System.identityHashCode(value);
    }
}
