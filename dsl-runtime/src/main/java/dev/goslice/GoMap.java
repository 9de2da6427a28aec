package dev.goslice;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Go's {@code map[K]V}.
 *
 * @param <K> the Java type of the keys
 * @param <V> the Java type of the values
 */
public final class GoMap<K extends @Nullable Object, V extends @Nullable Object> {
    final GoType<K> keyType;
    final GoType<V> valueType;
    private final boolean nil;
    private final Map<K, V> entries = new HashMap<>();

    private GoMap(GoType<K> keyType, GoType<V> valueType, boolean nil) {
        this.keyType = keyType;
        this.valueType = valueType;
        this.nil = nil;
    }

    static <K, V> GoMap<K, V> make(GoType<K> key, GoType<V> value, long expectedSize) {
        return new GoMap<>(key, value, false);
    }

    static <K, V> GoMap<K, V> nil(GoType<K> key, GoType<V> value) {
        return new GoMap<>(key, value, true);
    }

    /** {@code m[key]}. */
    public V get(K key) {
        return has(key) ? valueType.copy(entries.get(key)) : valueType.zero();
    }

    /** {@code value, ok := m[key]}. */
    public Lookup<V> lookup(K key) {
        return new Lookup<>(get(key), has(key));
    }

    /** Whether the key is present. */
    public boolean has(K key) {
        return entries.containsKey(key);
    }

    /** {@code m[key] = value}. */
    public void set(K key, V value) {
        if (nil) {
            throw new GoPanic("assignment to entry in nil map");
        }
        entries.put(key, valueType.copy(value));
    }

    /** {@code m == nil}. */
    public boolean isNil() {
        return nil;
    }

    /** {@code len(m)}. */
    public int len() {
        return entries.size();
    }

    void delete(K key) {
        entries.remove(key);
    }

    void delete(long key) {
        delete(keyType.fromLong(key));
    }

    void clear() {
        entries.clear();
    }
}
