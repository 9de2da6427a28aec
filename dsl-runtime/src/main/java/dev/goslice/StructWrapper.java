package dev.goslice;

import java.lang.reflect.Constructor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Puts a struct into its nested subclass of {@link Boxed}, which has the methods that Go gives the value. */
record StructWrapper<T>(Constructor<?> constructor) implements Function<T, Boxed<T>> {
    /** Null if the struct has no such class. */
    static <T> @Nullable StructWrapper<T> of(Class<T> struct) {
        for (Class<?> nested : struct.getDeclaredClasses()) {
            if (Boxed.class.isAssignableFrom(nested)) {
                try {
                    Constructor<?> constructor = nested.getDeclaredConstructor(struct);
                    constructor.setAccessible(true);
                    return new StructWrapper<>(constructor);
                } catch (NoSuchMethodException e) {
                    throw StructType.refusal(
                            struct, nested.getName() + " needs a constructor that takes the struct", e);
                }
            }
        }
        return null;
    }

    @Override
    @SuppressWarnings("unchecked")
    public Boxed<T> apply(T value) {
        try {
            return (Boxed<T>) constructor.newInstance(value);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot make a " + constructor.getName(), e);
        }
    }
}
