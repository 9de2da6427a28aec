package dev.goslice.sync.atomic;

import dev.goslice.As;
import dev.goslice.Go;
import dev.goslice.GoName;
import dev.goslice.GoType;
import dev.goslice.Ptr;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code atomic.Pointer[T]}.
 *
 * @param <P> the Java type of {@code *T}: the struct's class, or a {@link Ptr}
 */
@GoName("atomic.Pointer")
public final class Pointer<P> {
    private static final VarHandle V;

    static {
        try {
            V = MethodHandles.lookup().findVarHandle(Pointer.class, "v", Object.class);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    /** A field whose type is a variable would otherwise be an interface, and twice the size. */
    private static final class AnyPointer {
        static final GoType<Object> TYPE = Go.pointerTo(Object.class);
    }

    @As(AnyPointer.class)
    private volatile @Nullable P v;

    /** Nil. */
    public Pointer() {}

    /** The pointer. */
    public @Nullable P load() {
        return v;
    }

    /** Replaces the pointer. */
    public void store(@Nullable P val) {
        v = val;
    }

    /** Replaces the pointer, and returns the old one. */
    @SuppressWarnings("unchecked")
    public @Nullable P swap(@Nullable P val) {
        return (P) V.getAndSet(this, val);
    }

    /** Replaces the pointer if it points where {@code old} does, and says whether it did. */
    public boolean compareAndSwap(@Nullable P old, @Nullable P val) {
        for (P seen = v; seen == old || seen instanceof Ptr<?> && seen.equals(old); seen = v) {
            if (V.compareAndSet(this, seen, val)) {
                return true;
            }
        }
        return false;
    }
}
