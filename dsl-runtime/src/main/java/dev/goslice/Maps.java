package dev.goslice;

import java.util.Map;
import java.util.function.BiPredicate;

/** Go's {@code maps} package. Structs are copied; a slice, map or pointer among the values is still shared. */
public final class Maps {
    private Maps() {}

    /** The entries, read from the map when they are iterated. */
    @CheckReturnValue
    public static <K, V> Iterable<Map.Entry<K, V>> all(GoMap<K, V> m) {
        return Misuse.<GoMap<K, V>>map(m);
    }

    /** The keys, in an order that varies, read from the map when they are iterated. */
    @CheckReturnValue
    public static <K> Seq<K> keys(GoMap<K, ?> m) {
        return Seq.of(m.keyType, m, Map.Entry::getKey);
    }

    /** The values, in an order that varies, read from the map when they are iterated. */
    @CheckReturnValue
    public static <V> Seq<V> values(GoMap<?, V> m) {
        return Seq.of(m.valueType, m, Map.Entry::getValue);
    }

    /** A new map with the same entries, or a nil map for a nil one. */
    @CheckReturnValue
    public static <K, V> GoMap<K, V> clone(GoMap<K, V> m) {
        return m.copy();
    }

    /** Sets each entry of {@code src} in {@code dst}. */
    public static <K, V> void copy(GoMap<K, V> dst, GoMap<K, V> src) {
        insert(dst, src);
    }

    /** Sets each of the entries, such as a Java map's {@code entrySet()}, in the map. */
    public static <K, V> void insert(GoMap<K, V> m, Iterable<? extends Map.Entry<? extends K, ? extends V>> entries) {
        for (Map.Entry<? extends K, ? extends V> entry : entries) {
            m.set(entry.getKey(), entry.getValue());
        }
    }

    /** A new map of the entries, such as a Java map's {@code entrySet()}. */
    @CheckReturnValue
    public static <K, V> GoMap<K, V> collect(
            GoType<K> key, GoType<V> value, Iterable<? extends Map.Entry<? extends K, ? extends V>> entries) {
        GoMap<K, V> m = Go.makeMap(key, value);
        insert(m, entries);
        return m;
    }

    /** Deletes from the map each entry that passes the test. */
    public static <K, V> void deleteFunc(GoMap<K, V> m, BiPredicate<? super K, ? super V> test) {
        for (Map.Entry<K, V> entry : m) {
            if (test.test(entry.getKey(), entry.getValue())) {
                m.delete(entry.getKey());
            }
        }
    }

    /** Whether both have the same keys, with values that are {@code ==}. A nil map equals an empty one. */
    @CheckReturnValue
    public static <K, V> boolean equal(GoMap<K, V> a, GoMap<K, V> b) {
        return equalFunc(a, b, a.valueType.comparable()::equal);
    }

    /** Whether both have the same keys, with values that pass the test. */
    @CheckReturnValue
    public static <K, V, W> boolean equalFunc(GoMap<K, V> a, GoMap<K, W> b, BiPredicate<? super V, ? super W> equal) {
        if (a.len() != b.len()) {
            return false;
        }
        for (Map.Entry<K, V> entry : a) {
            Lookup<W> other = b.lookup(entry.getKey());
            if (!other.ok() || !equal.test(entry.getValue(), other.value())) {
                return false;
            }
        }
        return true;
    }
}
