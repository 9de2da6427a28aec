package dev.goslice;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** The pattern for the classes that {@link Routine#of} defines. It is never initialized under its own name. */
final class ConstantRoutine extends Routine {
    private static final MethodHandle HANDLE = Clones.dataOf(MethodHandles.lookup(), MethodHandle.class);

    @Override
    Object object(@Nullable Object first, @Nullable Object second) {
        try {
            return HANDLE.invokeExact(first, second);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    @Override
    int integer(@Nullable Object first, Object second) {
        try {
            return (int) HANDLE.invokeExact(first, second);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    private static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
    }
}
