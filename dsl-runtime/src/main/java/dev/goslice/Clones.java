package dev.goslice;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;

/** Hidden copies of our own classes. Each copy has its own constants, and its own profile in the JIT. */
final class Clones {
    private Clones() {}

    /** An instance of a new copy of the class, which finds {@code data} through {@code MethodHandles.classData}. */
    static Object instantiate(Class<?> pattern, Object data) {
        try (InputStream classFile = pattern.getResourceAsStream(pattern.getSimpleName() + ".class")) {
            return MethodHandles.lookup()
                    .defineHiddenClassWithClassData(classFile.readAllBytes(), data, true)
                    .lookupClass()
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException("cannot copy " + pattern, e);
        }
    }

    /** The data of the copy that the lookup belongs to. */
    static <T> T dataOf(MethodHandles.Lookup copy, Class<T> type) {
        try {
            return MethodHandles.classData(copy, "_", type);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
