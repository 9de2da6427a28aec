package dev.goslice;

import org.jspecify.annotations.Nullable;

/**
 * The results of {@code value, ok := m[key]}.
 *
 * @param <V> the type of the map's values
 * @param value the value, copied if it is a struct, or the zero value if the key is absent
 * @param ok whether the key is present
 */
public record Lookup<V extends @Nullable Object>(V value, boolean ok) {
    /** The value, copied if it is a struct, or the zero value if the key is absent. */
    @Override
    @SuppressWarnings("unchecked")
    public V value() {
        // A map makes this box with new, for the JIT's sake. Users get the one that Java's own boxing would give.
        return value instanceof Long integer ? (V) Long.valueOf(integer) : value;
    }
}
