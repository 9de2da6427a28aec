package dev.goslice;

import org.jspecify.annotations.Nullable;

/**
 * Lets an object stand in an interface that its class does not declare, as Go's implicit interfaces allow. Comparison,
 * hashing, type assertions and {@link Fmt} see the adapted object instead.
 */
public interface Adapter {
    /** The value that Go's interface would hold. */
    Object adapted();

    /** The value inside any number of adapters, or the argument itself if it is not one. */
    static @Nullable Object unwrap(@Nullable Object value) {
        Object inner = value;
        while (inner != null && Dynamic.isAdapter(inner)) {
            inner = ((Adapter) inner).adapted();
        }
        return inner;
    }
}
