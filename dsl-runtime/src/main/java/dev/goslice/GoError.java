package dev.goslice;

import org.jspecify.annotations.Nullable;

/**
 * Go's {@code error}: a value that is returned, not thrown, with {@code null} for nil. A function with several results
 * returns a record, whose last component is the error and is called {@code err}.
 */
@GoName("error")
public interface GoError {
    /** The message, which is what {@link Fmt} prints. */
    GoString error();

    /** The error that this one wraps, or null. */
    default @Nullable GoError unwrap() {
        return null;
    }
}
