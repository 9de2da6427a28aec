package dev.goslice;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code [N]E}, held as an {@code A}. */
final class ArrayType<E, A extends FixedArray<E, ?>> extends CompositeType<A> {
    final GoType<E> element;
    final int length;

    /** An empty array that serves as a factory for others of its class. */
    private final A pattern;

    ArrayType(A pattern, long length) {
        super(Kind.ARRAY);
        this.pattern = pattern;
        this.element = pattern.elements().type;
        this.length = checked(length);
    }

    static <E, S extends GoSlice<E>> GoType<GoArray<E, S>> boxed(GoType<E> element, long length) {
        return new ArrayType<>(
                new GoArray<E, S>(Misuse.notNull(element, "an element type").nil()), length);
    }

    static int checked(long length) {
        if (length < 0) {
            throw new IllegalArgumentException("invalid array length " + length);
        }
        return Growth.arrayLength(length);
    }

    Class<?> javaClass() {
        return pattern.getClass();
    }

    @Override
    public long size() {
        return Math.multiplyExact(element.size(), length);
    }

    @Override
    public int alignment() {
        return element.alignment();
    }

    @Override
    public boolean hasPointers() {
        return length > 0 && element.hasPointers();
    }

    @Override
    public A zero() {
        return super.convert(pattern.on(element.allocate(length, length)));
    }

    @Override
    StructSlice<A> newPrototype() {
        return new ArraySlice<>(this, StructSlice.NIL, 0, 0, 0);
    }

    @Override
    String spelling() {
        return "[" + length + "]" + element;
    }

    @Override
    Object identity() {
        return List.of(element, length, javaClass());
    }

    @Override
    boolean needsCopy() {
        return true;
    }

    @Override
    A convert(@Nullable Object value) {
        if (!(value instanceof FixedArray<?, ?> array) || array.len != length || array.getClass() != javaClass()) {
            throw Misuse.wrongValue(value, this);
        }
        return super.convert(value);
    }

    @Override
    A copy(A value) {
        return super.convert(convert(value).copy());
    }

    @Override
    A assign(@Nullable A place, A value) {
        if (place == null) {
            return copy(value);
        }
        place.elements().copyFrom(0, convert(value).elements(), 0, length);
        return place;
    }

    @Override
    boolean isComparable() {
        return element.isComparable();
    }

    @Override
    boolean equal(A a, A b) {
        return Slices.equal(a.elements(), b.elements());
    }

    @Override
    int hash(A value) {
        GoSlice<E> elements = value.elements();
        int hash = 0;
        for (int i = 0; i < length; i++) {
            hash = Hashing.combine(hash, element.hash(elements.peek(i)));
        }
        return hash;
    }
}
