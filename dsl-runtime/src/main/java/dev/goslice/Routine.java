package dev.goslice;

import java.lang.invoke.MethodHandle;
import org.jspecify.annotations.Nullable;

/**
 * A method handle of two objects behind an ordinary call. The JIT sees through a handle only if it is a constant, so
 * each gets its own hidden copy of {@link ConstantRoutine}.
 */
abstract class Routine {
    abstract Object object(@Nullable Object first, @Nullable Object second);

    abstract int integer(@Nullable Object first, Object second);

    static Routine of(MethodHandle handle) {
        return (Routine) Clones.instantiate(ConstantRoutine.class, handle);
    }
}
