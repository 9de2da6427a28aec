package dev.goslice;

import dev.goslice.internal.Layout;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A Go type whose values are held in Java as {@code T}: its size and alignment, whether it holds pointers, and its
 * zero value. {@link Go} has the constants and factories. Types are immutable, and equal when they mean the same.
 * Whether two equal ones are the same object is not specified.
 *
 * @param <T> the Java type of the values
 */
public abstract class GoType<T extends @Nullable Object> implements Cloneable {
    enum Kind {
        BOOL,
        SIGNED,
        UNSIGNED,
        FLOAT,
        STRING,
        SLICE,
        ARRAY,
        MAP,
        STRUCT,
        POINTER,
        INTERFACE,
        FUNC
    }

    final Kind kind;

    /**
     * The zero value, where all may share one; null for types that need copying, and for those whose zero is nil. A
     * record gets its own when it is laid out.
     */
    @Nullable
    T sharedZero;

    private final int size;
    private final boolean integer;

    /** How many of a long's bits an integer of this type leaves out. */
    private final int unusedBits;

    /** The class of the objects that stand for this type in an interface just as they are, if there is a usual one. */
    @Nullable
    Class<?> bareClass;

    private @Nullable SliceType<T> sliceType;
    private @Nullable GoType<Ptr<T>> ptrType;

    // A named type is a clone of its underlying type with these two set, so whatever serves one serves the other.
    private @Nullable String declaredName;
    private @Nullable Function<T, ? extends Boxed<T>> wrapper;

    GoType(Kind kind, int size, @Nullable T sharedZero) {
        this(kind, size, Long.SIZE, sharedZero);
    }

    /** For a number, whose {@code bits} need not match its size: an int has 64 on every architecture. */
    GoType(Kind kind, int size, int bits, @Nullable T sharedZero) {
        this.kind = kind;
        this.size = size;
        this.integer = kind == Kind.SIGNED || kind == Kind.UNSIGNED;
        this.unusedBits = Long.SIZE - bits;
        this.sharedZero = sharedZero;
    }

    /** {@code unsafe.Sizeof}, on the chosen architecture. */
    public long size() {
        return size;
    }

    /** {@code unsafe.Alignof}, on the chosen architecture. */
    public int alignment() {
        return Layout.ofScalar(size, Platform.WORD).alignment();
    }

    /** Whether Go's collector scans values of this type, which since Go 1.22 affects capacities. */
    public boolean hasPointers() {
        return kind.ordinal() > Kind.FLOAT.ordinal();
    }

    /** The zero value. A struct or array is new on each call. */
    @SuppressWarnings("NullAway") // Only the types whose zero is null leave it unset and do not override this.
    public T zero() {
        return sharedZero;
    }

    /** The type's name in Go. */
    @Override
    public final String toString() {
        return shown(declaredName != null ? declaredName : spelling());
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other
                || other instanceof GoType<?> type
                        && getClass() == type.getClass()
                        && Objects.equals(declaredName, type.declaredName)
                        && identity().equals(type.identity());
    }

    @Override
    public final int hashCode() {
        return identity().hashCode();
    }

    /** How Go writes this type, or for a named type its underlying one. */
    abstract String spelling();

    /** A name without the suffixes that tell it from its namesakes. */
    static String shown(String name) {
        return name.indexOf('#') < 0 ? name : name.replaceAll("#\\d+", "");
    }

    /** A distinct type with the same values. */
    @SuppressWarnings("unchecked")
    GoType<T> named(String name, @Nullable Function<T, ? extends Boxed<T>> newWrapper) {
        try {
            GoType<T> named = (GoType<T>) clone();
            named.bareClass = null;
            named.sliceType = null;
            named.ptrType = null;
            named.declaredName = Misuse.notNull(name, "a name");
            named.wrapper = newWrapper;
            return named;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    final boolean isNamed() {
        return declaredName != null;
    }

    /** What makes the subclass of {@link Boxed} that has this type's methods, if there is one. */
    @Nullable
    Function<T, ? extends Boxed<T>> wrapper() {
        return wrapper;
    }

    /** What tells this type from the others of its class. */
    abstract Object identity();

    /** Whether this is the type of an object that stands in an interface with no box. Names play no part. */
    boolean isTypeOf(Object bare) {
        return equals(Dynamic.typeOf(bare));
    }

    /** Whether a value has parts that can change, so that assignment must copy it. */
    boolean needsCopy() {
        return false;
    }

    /** The value as Go's assignment would give it. */
    T copy(T value) {
        return present(value);
    }

    /** The value, or a clear error if it is null and this type has no nil that null stands for. */
    final T present(T value) {
        if (value == null && (sharedZero != null || kind == Kind.STRUCT || kind == Kind.ARRAY)) {
            throw Misuse.wrongValue(null, this);
        }
        return value;
    }

    /** Go's {@code place = value}. Returns what now stands in the place: the same object if it could be overwritten. */
    T assign(@Nullable T place, T value) {
        return copy(value);
    }

    /** A value that the Java compiler could not check, such as an {@code Integer} for an {@code int}, as a T. */
    @SuppressWarnings({"unchecked", "NullAway"}) // The types that have no null override this.
    T convert(@Nullable Object value) {
        return (T) value;
    }

    /** The value of an integer constant or variable in this type. */
    T fromLong(long value) {
        return convert(value);
    }

    /** An integer's Go value; for a 64-bit unsigned one, its bits. */
    final long toLong(T value) {
        if (!isInteger()) {
            throw new IllegalArgumentException(this + " is not an integer type");
        }
        return wrap(((Number) present(value)).longValue());
    }

    /** What remains of a value in this integer type. */
    final long wrap(long value) {
        if (unusedBits == 0) {
            return value;
        }
        return kind == Kind.UNSIGNED ? value << unusedBits >>> unusedBits : value << unusedBits >> unusedBits;
    }

    final boolean isInteger() {
        return integer;
    }

    /** This type, or a clear error if Go has no {@code ==} for it. */
    final GoType<T> comparable() {
        if (!isComparable()) {
            throw new IllegalArgumentException(this + " cannot be compared with ==; pass a function that compares");
        }
        return this;
    }

    /** This type, or a clear error if Go has no {@code <} for it. */
    final GoType<T> ordered() {
        if (!isInteger() && kind != Kind.FLOAT && kind != Kind.STRING) {
            throw unordered();
        }
        return this;
    }

    private IllegalArgumentException unordered() {
        return new IllegalArgumentException(this + " is not an ordered type; pass a function that compares");
    }

    /** Whether Go defines {@code ==} on this type. */
    boolean isComparable() {
        return true;
    }

    /** Go's {@code ==}. */
    boolean equal(T a, T b) {
        return Objects.equals(a, b);
    }

    /** A hash code that agrees with {@link #equal}. */
    int hash(T value) {
        return Hashing.ofLong(value instanceof Long integer ? integer : Objects.hashCode(value));
    }

    /** Go's {@code cmp.Compare}. */
    int compare(T a, T b) {
        throw unordered();
    }

    GoSlice<T> nil() {
        return new ObjectSlice<>(this, ObjectSlice.NIL, 0, 0, 0);
    }

    /** A slice on a new, zeroed array. */
    GoSlice<T> allocate(int len, int cap) {
        return new ObjectSlice<>(this, new Object[cap], 0, len, cap);
    }

    /** A slice on a Java array of the caller's. */
    GoSlice<T> onArray(T[] array) {
        return new ObjectSlice<>(this, array, 0, array.length, array.length);
    }

    final GoSlice<T> make(long len, long cap) {
        // No element type is so large that a small count needs a closer look.
        if (len < 0 || len > cap || cap > Short.MAX_VALUE) {
            checkMake(len, cap);
        }
        return allocate((int) len, (int) cap);
    }

    private void checkMake(long len, long cap) {
        if (!fits(len)) {
            throw GoPanic.runtimeError("makeslice: len out of range");
        }
        if (len > cap || !fits(cap)) {
            throw GoPanic.runtimeError("makeslice: cap out of range");
        }
        Growth.arrayLength(cap);
    }

    /** Whether Go would try to allocate so many elements. */
    final boolean fits(long count) {
        long each = size();
        long bytes = count * each;
        return count >= 0
                && count <= Platform.MAX_INT
                && Math.multiplyHigh(count, each) == 0
                && bytes >= 0
                && bytes <= Platform.TOOLCHAIN.maxAllocation();
    }

    final GoSlice<T> literal(@Nullable Object[] elements) {
        GoSlice<T> literal = allocate(Misuse.notNull(elements, "the elements").length, elements.length);
        for (int i = 0; i < elements.length; i++) {
            literal.store(i, convert(elements[i]));
        }
        return literal;
    }

    @SuppressWarnings("unchecked")
    final <S extends GoSlice<T>> GoType<S> sliceType() {
        return (GoType<S>) slices();
    }

    /** A nil slice that all may hold, and whose header must therefore never be changed. */
    final GoSlice<T> sharedNil() {
        return slices().nilSlice;
    }

    private SliceType<T> slices() {
        SliceType<T> known = sliceType;
        if (known == null) {
            known = new SliceType<>(this);
            sliceType = known;
        }
        return known;
    }

    final GoType<Ptr<T>> ptrType() {
        GoType<Ptr<T>> known = ptrType;
        if (known == null) {
            known = new PointerType<>(Ptr.class, this);
            ptrType = known;
        }
        return known;
    }
}
