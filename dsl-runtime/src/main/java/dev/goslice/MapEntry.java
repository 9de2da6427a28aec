package dev.goslice;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A key and value as a loop produced them. Subclasses box integers only when asked, which lets the JIT remove the box.
 */
abstract class MapEntry<K extends @Nullable Object, V extends @Nullable Object> implements Map.Entry<K, V> {
    final GoType<K> keyType;
    final GoType<V> valueType;

    MapEntry(GoType<K> keyType, GoType<V> valueType) {
        this.keyType = keyType;
        this.valueType = valueType;
    }

    @Override
    public final V setValue(V value) {
        throw new UnsupportedOperationException("an entry is a copy; call set on the map");
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Map.Entry<?, ?> entry
                && Objects.equals(getKey(), entry.getKey())
                && Objects.equals(getValue(), entry.getValue());
    }

    @Override
    public final int hashCode() {
        return Objects.hashCode(getKey()) ^ Objects.hashCode(getValue());
    }

    @Override
    public final String toString() {
        return getKey() + "=" + getValue();
    }
}
