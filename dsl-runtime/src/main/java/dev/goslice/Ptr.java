package dev.goslice;

import org.jspecify.annotations.Nullable;

/**
 * A pointer to a variable ({@link Go#ptr}), an element ({@link Go#elementPtr}) or a field ({@link Go#fieldPtr}). It is
 * Go's {@code *int} or {@code *[]T}, and the way a lambda assigns to a local. A pointer to a struct or array needs
 * none: it is the object itself.
 *
 * <p>{@code equals} is Go's {@code ==}: whether both point to the same place.
 *
 * @param <T> the Java type of what it points to
 */
public abstract sealed class Ptr<T extends @Nullable Object> {
    private Ptr() {}

    /** {@code *p}: the very object that is there, not a copy. */
    public abstract T get();

    /** {@code *p = value}, seen by everyone who can reach that place. */
    public abstract void set(T value);

    static final class ToVariable<T extends @Nullable Object> extends Ptr<T> {
        /** The value, or the {@link Unboxed} type of {@link #number}. */
        private @Nullable Object value;

        private long number;
        private @Nullable Object lastBox;

        /** Stands in the place of a box that rewritten code has not made. */
        enum Unboxed {
            INT,
            LONG
        }

        ToVariable(T value) {
            this.value = value;
        }

        @Override
        @SuppressWarnings({"unchecked", "NullAway"}) // Only a T is ever stored.
        public T get() {
            Object held = value;
            return (T) (held instanceof Unboxed type ? boxed(type) : held);
        }

        /** Gives the same object until the number changes, as the code would have without the rewriting. */
        private Object boxed(Unboxed type) {
            Object box = type == Unboxed.INT ? (Object) intValue() : (Object) longValue();
            Object last = lastBox;
            if (last != null && last.equals(box)) {
                return last;
            }
            lastBox = box;
            return box;
        }

        @Override
        public void set(T newValue) {
            value = newValue;
        }

        boolean holds(Unboxed type) {
            return value == type;
        }

        int intValue() {
            return (int) number;
        }

        long longValue() {
            return number;
        }

        void setNumber(Unboxed type, long newNumber) {
            number = newNumber;
            // Storing a reference costs a barrier.
            if (value != type) {
                value = type;
            }
        }
    }

    static final class ToElement<T extends @Nullable Object> extends Ptr<T> {
        /** A header of its own, on that one element. */
        final GoSlice<T> element;

        private ToElement(GoSlice<T> element) {
            this.element = element;
        }

        static <T extends @Nullable Object> Ptr<T> of(GoSlice<T> s, long index) {
            int at = Bounds.index(index, s.len);
            // JDK 17 can remove both objects only if the inner one is made first.
            GoSlice<T> element = s.view(at, at + 1, at + 1);
            return new ToElement<>(element);
        }

        @Override
        public T get() {
            return element.ref(0);
        }

        @Override
        public void set(T value) {
            element.store(0, value);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof ToElement<?> that && element.startsWhere(that.element);
        }

        @Override
        public int hashCode() {
            return element.placeHash();
        }
    }

    static final class ToField<T extends @Nullable Object> extends Ptr<T> {
        private final Object struct;
        private final StructField<T> field;

        ToField(Object struct, StructField<T> field) {
            this.struct = struct;
            this.field = field;
            if (field.type().needsCopy() && field.read(struct) == null) {
                field.assignIn(struct, field.type().zero());
            }
        }

        @Override
        public T get() {
            return field.valueIn(struct);
        }

        @Override
        public void set(T value) {
            field.assignIn(struct, value);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof ToField<?> that
                    && struct == that.struct
                    && field.javaField().equals(that.field.javaField());
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(struct) + field.name().hashCode();
        }
    }
}
