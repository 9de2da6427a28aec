package dev.goslice;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of Go's {@code reflect.DeepEqual}. */
final class DeepEquality {
    /** Pairs that are already being compared. Meeting one again, in a cycle, adds nothing. */
    private final Set<Visit> visited = new HashSet<>();

    /** Pointers wait here rather than on the stack, which a long list would overflow. */
    private final Deque<Targets> pending = new ArrayDeque<>();

    private DeepEquality() {}

    private record Targets(@Nullable Object a, @Nullable Object b, GoType<?> type) {}

    private record Visit(Place a, Place b) {}

    /** Some elements of a slice's array, or a map, or what a pointer points to. */
    private record Place(Object object, int offset, int len) {
        static Place of(Object value) {
            if (value instanceof FixedArray<?, ?> array) {
                return of(array.elements());
            }
            return value instanceof GoSlice<?> s ? new Place(s.storage(), s.offset, s.len) : new Place(value, 0, 0);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Place that
                    && (object == that.object || object instanceof Ptr<?> && object.equals(that.object))
                    && offset == that.offset
                    && len == that.len;
        }

        @Override
        public int hashCode() {
            return (object instanceof Ptr<?> ? object.hashCode() : System.identityHashCode(object)) + offset;
        }
    }

    static boolean test(@Nullable Object x, @Nullable Object y) {
        DeepEquality run = new DeepEquality();
        boolean equal = run.held(x, y);
        while (equal && !run.pending.isEmpty()) {
            Targets next = run.pending.pop();
            equal = run.values(next.a, next.b, next.type);
        }
        return equal;
    }

    private boolean held(@Nullable Object x, @Nullable Object y) {
        Object a = Adapter.unwrap(x);
        Object b = Adapter.unwrap(y);
        if (a == null || b == null) {
            return a == b;
        }
        GoType<?> type = Dynamic.typeOf(a);
        return type.equals(Dynamic.typeOf(b)) && values(Dynamic.valueOf(a, type), Dynamic.valueOf(b, type), type);
    }

    private <T> boolean values(@Nullable Object a, @Nullable Object b, GoType<T> type) {
        if (a == null || b == null) {
            return a == b;
        }
        return switch (type.kind) {
            case SLICE -> slices((GoSlice<?>) a, (GoSlice<?>) b);
            case ARRAY -> elements(((FixedArray<?, ?>) a).elements(), ((FixedArray<?, ?>) b).elements());
            case MAP -> maps((GoMap<?, ?>) a, (GoMap<?, ?>) b);
            case STRUCT -> fields(a, b, (StructType<?>) type);
            case INTERFACE -> held(a, b);
            case FUNC -> false;
            default ->
                type instanceof PointerType<?> pointer
                        ? pointers(a, b, pointer)
                        : type.equal(type.convert(a), type.convert(b));
        };
    }

    private boolean slices(GoSlice<?> a, GoSlice<?> b) {
        return a.isNil() == b.isNil() && a.len == b.len && (isSettled(a, b) || elements(a, b));
    }

    @SuppressWarnings("unchecked")
    private <T> boolean elements(GoSlice<T> a, GoSlice<?> b) {
        if (a.type.kind.compareTo(GoType.Kind.STRING) <= 0) {
            return a.algorithms().equal(a, (GoSlice<T>) b);
        }
        for (int i = 0; i < a.len; i++) {
            if (!values(a.peek(i), b.peek(i), a.type)) {
                return false;
            }
        }
        return true;
    }

    private <K> boolean maps(GoMap<K, ?> a, GoMap<?, ?> b) {
        if (a.isNil() != b.isNil() || a.len != b.len) {
            return false;
        }
        if (!isSettled(a, b)) {
            for (Map.Entry<K, ?> entry : a) {
                Lookup<?> other = lookup(b, entry.getKey());
                if (!other.ok() || !values(entry.getValue(), other.value(), a.valueType)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static <K> Lookup<?> lookup(GoMap<K, ?> map, @Nullable Object key) {
        return map.lookup(map.keyType.convert(key));
    }

    private boolean fields(Object a, Object b, StructType<?> type) {
        for (StructField<?> field : type.fields()) {
            if (!values(field.valueIn(a), field.valueIn(b), field.type())) {
                return false;
            }
        }
        return true;
    }

    private boolean pointers(Object a, Object b, PointerType<?> type) {
        if (isSettled(a, b)) {
            return true;
        }
        if (a instanceof Ptr<?> first && b instanceof Ptr<?> second) {
            return pending.add(new Targets(first.get(), second.get(), type.pointee != null ? type.pointee : Go.ANY));
        }
        if (a instanceof FixedArray<?, ?> first && b instanceof FixedArray<?, ?> second) {
            return first.goType().equals(second.goType()) && pending.add(new Targets(a, b, first.goType()));
        }
        // An object of the JDK's has no Go fields to look into.
        return a.getClass() == b.getClass() && StructType.isCandidate(a.getClass())
                ? pending.add(new Targets(a, b, StructType.of(a.getClass())))
                : a.equals(b);
    }

    /**
     * Whether a pair needs no comparing: both are one place, which equals itself even if it holds a NaN, or the pair
     * has been met before.
     */
    private boolean isSettled(Object a, Object b) {
        Visit visit = new Visit(Place.of(a), Place.of(b));
        return visit.a.equals(visit.b) || !visited.add(visit);
    }
}
