package dev.goslice;

import org.jspecify.annotations.Nullable;

/**
 * A value inside an interface, with the Go type that its Java class cannot tell. {@link Go#box} makes one. A named type
 * with methods has a subclass, which implements its interfaces; this class has no methods that could clash with them.
 *
 * @param <T> the Java type of the value
 */
public class Boxed<T extends @Nullable Object> {
    /** The dynamic type. */
    public final GoType<T> type;

    /** The value. Nothing may change a struct or array that is here; {@link Go#as} gives a copy. */
    public final T value;

    /** Holds the very value, so a struct or array must be a copy that no one else has. */
    protected Boxed(GoType<T> type, T value) {
        this.type = Misuse.notNull(type, "a type");
        this.value = value;
    }

    /** Go's {@code ==} on two interfaces. Where that would panic, only the same object is equal. */
    @Override
    public final boolean equals(@Nullable Object other) {
        return type.isComparable() ? Dynamic.equal(this, other) : this == other;
    }

    /** A hash of the value. */
    @Override
    public final int hashCode() {
        return type.isComparable() ? type.hash(value) : System.identityHashCode(this);
    }

    /** The value as {@code fmt.Sprint} shows it. */
    @Override
    public String toString() {
        return Fmt.sprint(this).toString();
    }
}
