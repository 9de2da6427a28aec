package dev.goslice.port.go;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out on first use, which lets types refer to themselves. */
public final class Lazy<T> {
    private final Supplier<T> source;
    private @Nullable T value;

    public Lazy(Supplier<T> source) {
        this.source = source;
    }

    public T get() {
        if (value == null) {
            value = source.get();
        }
        return value;
    }
}
