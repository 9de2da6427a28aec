package dev.goslice;

import static java.util.Objects.requireNonNull;

import dev.goslice.GoType.Kind;
import dev.goslice.internal.PerClass;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Values inside interfaces. One is <em>bare</em> if its Java object tells its Go type, and otherwise {@link Boxed}. A
 * bare record is a struct, and a bare object of any other class a pointer.
 */
final class Dynamic {
    private static final PerClass<GoType<?>> TYPES = new PerClass<>() {
        @Override
        protected GoType<?> compute(Class<?> javaClass) {
            return typeOfClass(javaClass);
        }
    };

    private static final PerClass<Boolean> ADAPTS = new PerClass<>() {
        @Override
        protected Boolean compute(Class<?> javaClass) {
            return Adapter.class.isAssignableFrom(javaClass);
        }
    };

    private Dynamic() {}

    /** On JDK 17, an {@code instanceof} of an interface that fails takes several times as long as this. */
    static boolean isAdapter(Object x) {
        return !isSimple(x) && !(x instanceof Boxed<?>) && ADAPTS.get(x.getClass());
    }

    /** Whether it is of one of the commonest classes, whose own {@code equals} is Go's. */
    private static boolean isSimple(Object x) {
        return x instanceof Long || x instanceof GoString || x instanceof Boolean;
    }

    /** The dynamic type of what is no {@link Adapter}. A Java {@code int} is Go's, and a {@code char} a rune. */
    static GoType<?> typeOf(Object held) {
        if (held instanceof Long) {
            return Go.INT;
        }
        if (held instanceof GoString) {
            return Go.GO_STRING;
        }
        if (held instanceof Boxed<?> boxed) {
            return boxed.type;
        }
        GoType<?> carried = carriedType(held);
        return carried != null ? carried : TYPES.get(held.getClass());
    }

    /** The type of a value that knows more of it than its class does, or else null. */
    static @Nullable GoType<?> carriedType(@Nullable Object value) {
        if (value instanceof GoSlice<?> slice) {
            return slice.type.sliceType();
        }
        if (value instanceof FixedArray<?, ?> array) {
            return array.goType();
        }
        if (value instanceof GoMap<?, ?> map) {
            return new MapType<>(map.keyType, map.valueType);
        }
        return value instanceof Chan<?> chan ? chan.chanType() : null;
    }

    private static GoType<?> typeOfClass(Class<?> javaClass) {
        if (javaClass == Integer.class) {
            return Go.INT;
        }
        if (javaClass == Character.class) {
            return Go.RUNE;
        }
        if (CharSequence.class.isAssignableFrom(javaClass) && !GoNames.isDeclared(javaClass)) {
            return Go.GO_STRING;
        }
        GoType<?> basic = FieldTypes.basic(javaClass);
        if (basic != null) {
            return basic;
        }
        return javaClass.isRecord() && StructType.isCandidate(javaClass)
                ? StructType.of(javaClass)
                : Go.pointerTo(javaClass);
    }

    /** The value, not copied, of something whose dynamic type this is. */
    @SuppressWarnings({"unchecked", "NullAway"}) // A pointer type's T has null among its values.
    static <T> T valueOf(Object held, GoType<T> type) {
        T value = held instanceof Boxed<?> boxed ? (T) boxed.value : type.convert(held);
        return type.kind == Kind.POINTER ? TypedNils.orNull(value) : value;
    }

    static <T extends @Nullable Object> @Nullable Object box(GoType<T> type, T value) {
        if (type.kind == Kind.INTERFACE || value != null && value.getClass() == type.bareClass) {
            return value;
        }
        T copy = type.copy(value);
        if (!type.isNamed() && type.kind != Kind.ARRAY && type.kind != Kind.FUNC && !(copy instanceof Ptr<?>)) {
            Object bare = copy == null && type instanceof PointerType<?> pointer ? TypedNils.of(pointer) : copy;
            if (bare != null && type.isTypeOf(bare)) {
                return bare;
            }
        }
        Function<T, ? extends Boxed<T>> wrapper = type.wrapper();
        return wrapper != null ? wrapper.apply(copy) : new Boxed<>(type, copy);
    }

    static boolean is(@Nullable Object x, GoType<?> type) {
        return x != null && (x.getClass() == type.bareClass || isBoxOf(x, type) || isOnCloserLook(x, type));
    }

    /** A shortcut: the closer look gives the same answer, but makes a type switch slower. */
    private static boolean isBoxOf(Object x, GoType<?> type) {
        return x instanceof Boxed<?> boxed && boxed.type == type;
    }

    private static boolean isOnCloserLook(Object x, GoType<?> type) {
        if (type instanceof InterfaceType<?> wanted) {
            return wanted.javaType.isInstance(x) || wanted.javaType.isInstance(Adapter.unwrap(x));
        }
        Object held = Adapter.unwrap(x);
        if (held instanceof Boxed<?> boxed) {
            return boxed.type.equals(type);
        }
        return held != null && !type.isNamed() && type.isTypeOf(held);
    }

    /** What {@link #is} has accepted, as a value of the type. */
    @SuppressWarnings({"unchecked", "NullAway"}) // A pointer type's T has null among its values.
    static <T> T unbox(Object x, GoType<T> type) {
        if (x.getClass() == type.bareClass) {
            return (T) (type.kind == Kind.POINTER ? TypedNils.orNull(x) : x);
        }
        return isBoxOf(x, type) ? type.copy(valueOf(x, type)) : unboxOnCloserLook(x, type);
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // As above.
    private static <T> T unboxOnCloserLook(Object x, GoType<T> type) {
        if (type instanceof InterfaceType<T> wanted) {
            return (T) (wanted.javaType.isInstance(x) ? x : Adapter.unwrap(x));
        }
        return type.copy(valueOf(requireNonNull(Adapter.unwrap(x)), type));
    }

    static GoPanic failedAssertion(@Nullable Object x, GoType<?> wanted, GoType<?> from) {
        Object held = Adapter.unwrap(x);
        String found = held == null ? "nil" : typeOf(held).toString();
        String complaint;
        if (!(wanted instanceof InterfaceType<?> methods)) {
            boolean namesakes = found.equals(wanted.toString());
            complaint = from + " is " + found + ", not " + wanted + (namesakes ? " (types from different scopes)" : "");
        } else if (held == null) {
            complaint = "interface is nil, not " + wanted;
        } else {
            complaint = found + " is not " + wanted + ": missing method " + missing(methods.javaType, held.getClass());
        }
        return GoPanic.plainError("interface conversion: " + complaint);
    }

    /** The first of an interface's methods, in Go's order, that the class lacks. */
    private static String missing(Class<?> wanted, Class<?> found) {
        TreeSet<String> all = new TreeSet<>();
        for (Method method : wanted.getMethods()) {
            if (Modifier.isAbstract(method.getModifiers())) {
                all.add(method.getName());
            }
        }
        TreeSet<String> lacking = new TreeSet<>(all);
        for (Method method : found.getMethods()) {
            lacking.remove(method.getName());
        }
        TreeSet<String> candidates = lacking.isEmpty() ? all : lacking;
        return candidates.isEmpty() ? "" : GoNames.capitalized(candidates.first());
    }

    static boolean equal(@Nullable Object x, @Nullable Object y) {
        Object a = Adapter.unwrap(x);
        Object b = Adapter.unwrap(y);
        if (a == null || b == null) {
            return a == b;
        }
        if (isSimple(a) && isSimple(b)) {
            return a instanceof GoString text ? text.equals(b) : a instanceof Long n ? n.equals(b) : a.equals(b);
        }
        GoType<?> type = typeOf(a);
        if (isObject(a, type) && !(b instanceof Boxed<?>)) {
            return a == b || a.getClass() == b.getClass() && a.equals(b);
        }
        return type.equals(typeOf(b)) && equal(a, b, comparable(type, "comparing uncomparable type "));
    }

    private static <T> boolean equal(Object a, Object b, GoType<T> type) {
        return type.equal(valueOf(a, type), valueOf(b, type));
    }

    static int hash(@Nullable Object x) {
        Object held = Adapter.unwrap(x);
        if (held == null) {
            return 0;
        }
        GoType<?> type = typeOf(held);
        return isObject(held, type) ? held.hashCode() : hash(held, comparable(type, "hash of unhashable type "));
    }

    private static <T> int hash(Object held, GoType<T> type) {
        return type.hash(valueOf(held, type));
    }

    /** A bare pointer compares by its own {@code equals}: identity, unless it is a Java value such as a BigInteger. */
    private static boolean isObject(Object held, GoType<?> type) {
        return type instanceof PointerType<?> && !(held instanceof Boxed<?>);
    }

    private static GoType<?> comparable(GoType<?> type, String complaint) {
        if (!type.isComparable()) {
            throw GoPanic.runtimeError(complaint + type);
        }
        return type;
    }
}
