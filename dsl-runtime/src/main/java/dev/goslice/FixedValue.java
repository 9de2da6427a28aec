package dev.goslice;

import dev.goslice.GoType.Kind;
import dev.goslice.internal.FixedData;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Walks the numbers in a value for {@code encoding/binary}.
 *
 * @param type the type of the value, which is behind any pointer
 * @param variable the pointer, if it is one that can be assigned through
 */
record FixedValue<T>(
        GoType<T> type, @Nullable T value, @Nullable Ptr<T> variable, boolean isPlace, String typeName)
        implements FixedData {
    private static final Set<String> WORD_SIZED = Set.of("int", "uint", "uintptr");

    @SuppressWarnings("unchecked")
    static FixedData of(@Nullable Object data) {
        Object held = Adapter.unwrap(data);
        if (held == null) {
            return new FixedValue<>(Go.ANY, null, null, false, "<nil>");
        }
        GoType<?> outer = Dynamic.typeOf(held);
        Object value = Dynamic.valueOf(held, outer);
        GoType<?> type = outer;
        Ptr<Object> variable = value instanceof Ptr<?> pointer ? (Ptr<Object>) pointer : null;
        value = variable == null ? value : variable.get();
        if (outer instanceof PointerType<?> pointer && value != null) {
            boolean struct = variable == null && StructType.isCandidate(pointer.target);
            type = pointer.pointee != null
                    ? pointer.pointee
                    : struct ? StructType.of(pointer.target) : Dynamic.typeOf(value);
        }
        boolean place = outer.kind == Kind.POINTER || outer.kind == Kind.SLICE || held instanceof FixedArray<?, ?>;
        String name = held instanceof Ptr<?> ? "*" + type : outer.toString();
        return new FixedValue<>((GoType<Object>) type, value, variable, place, name);
    }

    @Override
    public long size() {
        if (value instanceof GoSlice<?> slice) {
            return times(slice.len, slice.type);
        }
        return value == null ? -1 : sizeOf(type);
    }

    @Override
    public void encode(Numbers out) {
        encode(type, Objects.requireNonNull(value), out);
    }

    @Override
    public void decode(Numbers in) {
        T decoded = decode(type, Objects.requireNonNull(value), in);
        if (variable != null) {
            variable.set(decoded);
        }
    }

    private static long times(int count, GoType<?> element) {
        long each = sizeOf(element);
        return each < 0 ? -1 : each * count;
    }

    private static long sizeOf(GoType<?> type) {
        if (type instanceof ArrayType<?, ?> array) {
            return times(array.length, array.element);
        }
        if (type instanceof StructType<?> struct) {
            long sum = 0;
            for (StructField<?> field : struct.fields()) {
                long size = sizeOf(field.type());
                sum = size < 0 || sum < 0 ? -1 : sum + size;
            }
            return sum;
        }
        return type.hasPointers() || WORD_SIZED.contains(type.spelling()) ? -1 : type.size();
    }

    private static @Nullable GoSlice<?> elementsOf(Object value) {
        return value instanceof FixedArray<?, ?> array ? array.elements() : value instanceof GoSlice<?> s ? s : null;
    }

    private static <V> void encode(GoType<V> type, V value, Numbers out) {
        GoSlice<?> elements = elementsOf(value);
        if (elements != null) {
            encodeElements(elements, out);
        } else if (type instanceof StructType<V> struct) {
            for (StructField<?> field : struct.fields()) {
                encodeField(field, value, out);
            }
        } else if (value instanceof Boolean truth) {
            out.put(1, truth ? 1 : 0);
        } else if (value instanceof Float number) {
            out.put(Float.BYTES, Float.floatToRawIntBits(number));
        } else {
            out.put(
                    (int) type.size(),
                    value instanceof Double number ? Double.doubleToRawLongBits(number) : type.toLong(value));
        }
    }

    private static <E> void encodeElements(GoSlice<E> elements, Numbers out) {
        for (int i = 0; i < elements.len; i++) {
            encode(elements.type, elements.peek(i), out);
        }
    }

    private static <F> void encodeField(StructField<F> field, Object struct, Numbers out) {
        encode(field.type(), field.isBlank() ? field.type().zero() : field.valueIn(struct), out);
    }

    /** Decodes into {@code place} if it is mutable, and returns the value to store, which is otherwise a new one. */
    private static <V> V decode(GoType<V> type, V place, Numbers in) {
        GoSlice<?> elements = elementsOf(place);
        if (elements != null) {
            decodeElements(elements, in);
            return place;
        }
        if (type instanceof StructType<V> struct) {
            if (place instanceof Record) {
                return decodeRecord(struct, place, in);
            }
            for (StructField<?> field : struct.fields()) {
                decodeInto(field, place, in);
            }
            return place;
        }
        long bits = in.get((int) type.size());
        if (type.kind == Kind.FLOAT) {
            return type.convert(
                    type.size() == Float.BYTES
                            ? (Object) Float.intBitsToFloat((int) bits)
                            : (Object) Double.longBitsToDouble(bits));
        }
        return type.kind == Kind.BOOL ? type.convert(bits != 0) : type.fromLong(type.wrap(bits));
    }

    private static <E> void decodeElements(GoSlice<E> elements, Numbers in) {
        for (int i = 0; i < elements.len; i++) {
            elements.store(i, decode(elements.type, elements.load(i), in));
        }
    }

    private static <F> void decodeInto(StructField<F> field, Object struct, Numbers in) {
        field.assignIn(struct, decodeField(field, struct, in));
    }

    private static <F> F decodeField(StructField<F> field, Object struct, Numbers in) {
        F now = field.type().copy(field.valueIn(struct));
        if (field.isBlank()) {
            in.skip(sizeOf(field.type()));
            return now;
        }
        return decode(field.type(), now, in);
    }

    private static <R> R decodeRecord(StructType<R> struct, R old, Numbers in) {
        List<StructField<?>> fields = struct.fields();
        Class<?>[] parameters = new Class<?>[fields.size()];
        Object[] arguments = new Object[parameters.length];
        for (int i = 0; i < arguments.length; i++) {
            parameters[i] = fields.get(i).javaField().getType();
            arguments[i] = decodeComponent(fields.get(i), old, in);
        }
        try {
            Constructor<R> canonical = struct.javaClass.getDeclaredConstructor(parameters);
            canonical.setAccessible(true);
            return canonical.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw StructType.refusal(struct.javaClass, e.toString(), e);
        }
    }

    /** A component may be declared wider or narrower than its type's box. */
    private static <F> Object decodeComponent(StructField<F> field, Object record, Numbers in) {
        F value = decodeField(field, record, in);
        if (!field.type().isInteger()) {
            return value;
        }
        long number = field.type().toLong(value);
        return switch (field.javaField().getType().getName()) {
            case "long" -> (Object) number;
            case "int" -> (Object) (int) number;
            case "short" -> (Object) (short) number;
            case "char" -> (Object) (char) number;
            default -> value;
        };
    }
}
