package dev.goslice;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * A method handle of two objects behind an ordinary call. The JIT sees through a handle only if it is a constant, so
 * each gets its own hidden copy of {@link ConstantRoutine}.
 */
abstract class Routine {
    abstract Object object(@Nullable Object first, Object second);

    abstract int integer(@Nullable Object first, Object second);

    static Routine of(MethodHandle handle) throws ReflectiveOperationException, IOException {
        try (InputStream classFile = ConstantRoutine.class.getResourceAsStream("ConstantRoutine.class")) {
            return (Routine) MethodHandles.lookup()
                    .defineHiddenClassWithClassData(classFile.readAllBytes(), handle, true)
                    .lookupClass()
                    .getDeclaredConstructor()
                    .newInstance();
        }
    }
}
