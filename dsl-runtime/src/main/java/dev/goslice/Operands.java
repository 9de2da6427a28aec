package dev.goslice;

import dev.goslice.GoType.Kind;
import dev.goslice.internal.ConstructorEffects;
import dev.goslice.internal.PerClass;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a Java object stands for when {@link Fmt} is given it: its Go type, and the object that has its methods. */
final class Operands {
    private static final PerClass<Boolean> SHOWN_AS_VALUE = new PerClass<>() {
        @Override
        protected Boolean compute(Class<?> javaClass) {
            return StructType.isCandidate(javaClass)
                    && !GoNames.isDeclared(javaClass)
                    && !ConstructorEffects.isLibrary(javaClass);
        }
    };

    private Operands() {}

    /** The type that an operand prints as: its dynamic type, except that a class with no Go name is a struct. */
    static GoType<?> typeOf(Object operand) {
        Object held = Objects.requireNonNull(Adapter.unwrap(operand));
        GoType<?> type = Dynamic.typeOf(held);
        boolean bare = type instanceof PointerType<?> && !(held instanceof Boxed<?>);
        return bare && SHOWN_AS_VALUE.get(held.getClass()) ? StructType.of(held.getClass()) : type;
    }

    /** What an operand holds, not copied. */
    static @Nullable Object valueOf(Object operand) {
        Object held = Adapter.unwrap(operand);
        return TypedNils.orNull(held instanceof Boxed<?> boxed ? boxed.value : held);
    }

    /** Whether {@code Sprint} puts no space beside the operand. */
    static boolean isString(@Nullable Object operand) {
        return operand instanceof CharSequence || operand instanceof Boxed<?> boxed && boxed.type.kind == Kind.STRING;
    }

    /** The name of a value's type, given the type of the place that holds it. */
    static String typeName(@Nullable Object value, GoType<?> type) {
        if (value instanceof Ptr<?> pointer && pointee(type) == null) {
            Object target = pointer.get();
            return "*" + (target == null ? Go.ANY : typeOf(target));
        }
        return type.toString();
    }

    /** The type that a pointer type says it points to, or null if only a value can tell. */
    static @Nullable GoType<?> pointee(GoType<?> type) {
        if (!(type instanceof PointerType<?> pointer)) {
            return null;
        }
        boolean struct = pointer.pointee == null && !SHOWN_AS_VALUE.get(pointer.target);
        return struct && !(GoNames.isDeclared(pointer.target) && StructType.isCandidate(pointer.target))
                ? null
                : pointer.pointee != null ? pointer.pointee : StructType.of(pointer.target);
    }

    /** The value of any kind of integer. */
    static long integer(Object operand, GoType<?> type) {
        Object value = operand instanceof Boxed<?> boxed ? boxed.value : operand;
        if (value instanceof Byte b) {
            return type.kind == Kind.UNSIGNED ? b & 0xFF : b;
        }
        return value instanceof Character c ? c : ((Number) value).longValue();
    }

    /** The object that has the methods of a value of this type, or null if it can have none. */
    @SuppressWarnings({"unchecked", "NullAway"}) // The value is null only if the type has it.
    static <T> @Nullable Object receiver(@Nullable Object value, GoType<T> type) {
        Function<T, ? extends Boxed<T>> wrapper = type.wrapper();
        if (wrapper != null) {
            return wrapper.apply(type.copy((T) value));
        }
        if (value == null || type.isNamed()) {
            return null;
        }
        if (type instanceof PointerType<?> pointer && pointer.pointee != null) {
            // A pointer has the methods of what it points to, unless that is a pointer or interface too.
            return pointer.pointee.kind.compareTo(Kind.STRUCT) > 0
                    ? null
                    : receiver(value instanceof Ptr<?> variable ? variable.get() : value, pointer.pointee);
        }
        return switch (type.kind) {
            // The methods of a class with a Go name are those of the pointer.
            case STRUCT -> value instanceof Record || !GoNames.isDeclared(value.getClass()) ? value : null;
            case POINTER, FUNC -> value;
            default -> null;
        };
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
            case ARRAY -> compareElements(((FixedArray<?, ?>) a).elements(), ((FixedArray<?, ?>) b).elements());
            case INTERFACE ->
                typeOf(a).equals(typeOf(b))
                        ? compare(valueOf(a), valueOf(b), typeOf(a))
                        : typeOf(a).toString().compareTo(typeOf(b).toString());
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

    /** A stand-in for an address, which looks like one of Go's and stays the same for a place. */
    static long address(@Nullable Object value) {
        if (value instanceof GoSlice<?> slice) {
            return slice.isNil() ? 0 : address(slice.storage()) + slice.offset * slice.type.size();
        }
        if (value instanceof FixedArray<?, ?> array) {
            return address(array.elements());
        }
        if (value instanceof Ptr.ToElement<?> pointer) {
            return address(pointer.element);
        }
        if (value instanceof Chan<?> chan) {
            return address(chan.channel);
        }
        if (value == null || value instanceof GoMap<?, ?> map && map.isNil()) {
            return 0;
        }
        int place = value instanceof Ptr<?> ? value.hashCode() : System.identityHashCode(value);
        return 0xC000000000L + 8L * (place & Integer.MAX_VALUE);
    }
}
