package dev.goslice;

import dev.goslice.internal.PerClass;
import org.jspecify.annotations.Nullable;

/** A pointer: a struct or array standing for its own address, a {@link Ptr}, or any other Java object. */
final class PointerType<T> extends GoType<T> {
    private static final PerClass<PointerType<?>> BY_CLASS = new PerClass<>() {
        @Override
        protected PointerType<?> compute(Class<?> target) {
            PointerType<?> type = new PointerType<>(target, null);
            boolean wraps = Adapter.class.isAssignableFrom(target) || Boxed.class.isAssignableFrom(target);
            type.bareClass = wraps || target.isRecord() ? null : target;
            return type;
        }
    };

    final Class<?> target;

    /** The type pointed to, or null if {@link #target} alone determines it. */
    final @Nullable GoType<?> pointee;

    PointerType(Class<?> target, @Nullable GoType<?> pointee) {
        super(Kind.POINTER, Platform.WORD, null);
        this.target = target;
        this.pointee = pointee;
    }

    @SuppressWarnings("unchecked")
    static <T> GoType<T> to(Class<T> target) {
        return (GoType<T>) BY_CLASS.get(target);
    }

    static <T> GoType<T> toComposite(GoType<T> type) {
        if (type instanceof StructType<T> struct) {
            return struct.isNamed() ? new PointerType<>(struct.javaClass, struct) : to(struct.javaClass);
        }
        if (type instanceof ArrayType<?, ?> array) {
            return new PointerType<>(array.javaClass(), array);
        }
        throw new IllegalArgumentException("a pointer to " + type + " is a Ptr; use ptrType");
    }

    @Override
    String spelling() {
        return "*" + (pointee != null ? pointee : GoNames.of(target));
    }

    @Override
    Object identity() {
        return pointee != null ? pointee : target;
    }

    @Override
    boolean isTypeOf(Object bare) {
        if (bare instanceof Ptr<?> pointer && pointee != null) {
            return target == Ptr.class && (pointer.get() == null || Dynamic.is(pointer.get(), pointee));
        }
        return pointee == null && target.isInstance(bare) && !(bare instanceof Record);
    }

    @Override
    T convert(@Nullable Object value) {
        if (value != null && !target.isInstance(value)) {
            throw Misuse.wrongValue(value, this);
        }
        return super.convert(value);
    }

    @Override
    boolean equal(T a, T b) {
        if (a instanceof FixedArray<?, ?> first && b instanceof FixedArray<?, ?> second) {
            return first.elements().startsWhere(second.elements());
        }
        return a == b || a instanceof Ptr<?> pointer && pointer.equals(b);
    }

    @Override
    int hash(T value) {
        if (value instanceof FixedArray<?, ?> array) {
            return array.elements().placeHash();
        }
        return value instanceof Ptr<?> pointer ? pointer.hashCode() : System.identityHashCode(value);
    }
}
