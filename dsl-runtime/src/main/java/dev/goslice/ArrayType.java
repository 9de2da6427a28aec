package dev.goslice;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code [N]E}. */
final class ArrayType<E, S extends GoSlice<E>> extends CompositeType<GoArray<E, S>> {
    final GoType<E> element;
    final int length;

    ArrayType(GoType<E> element, long length) {
        super(Kind.ARRAY);
        if (length < 0) {
            throw new IllegalArgumentException("invalid array length " + length);
        }
        this.element = Misuse.notNull(element, "an element type");
        this.length = Growth.arrayLength(length);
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
    public GoArray<E, S> zero() {
        return new GoArray<>(element.allocate(length, length));
    }

    @Override
    StructSlice<GoArray<E, S>> newPrototype() {
        return new ArraySlice<>(this, StructSlice.NIL, 0, 0, 0);
    }

    @Override
    String spelling() {
        return "[" + length + "]" + element;
    }

    @Override
    Object identity() {
        return List.of(element, length);
    }

    @Override
    boolean needsCopy() {
        return true;
    }

    @Override
    GoArray<E, S> convert(@Nullable Object value) {
        if (!(value instanceof GoArray<?, ?> array) || array.len() != length) {
            throw Misuse.wrongValue(value, this);
        }
        return super.convert(value);
    }

    @Override
    GoArray<E, S> copy(GoArray<E, S> value) {
        return convert(value).copy();
    }

    @Override
    GoArray<E, S> assign(@Nullable GoArray<E, S> place, GoArray<E, S> value) {
        if (place == null) {
            return copy(value);
        }
        place.elements.copyFrom(0, convert(value).elements, 0, length);
        return place;
    }

    @Override
    boolean isComparable() {
        return element.isComparable();
    }

    @Override
    boolean equal(GoArray<E, S> a, GoArray<E, S> b) {
        return Slices.equal(a.elements, b.elements);
    }

    @Override
    int hash(GoArray<E, S> value) {
        int hash = 0;
        for (int i = 0; i < value.len(); i++) {
            hash = combine(hash, element.hash(value.elements.peek(i)));
        }
        return hash;
    }
}
