package dev.goslice.optimizer.decode;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Maps of lists. {@code computeIfAbsent} is avoided because linking a lambda is slow in javac's cold JVM. */
public final class Multimaps {
    private Multimaps() {}

    public static <K, V> void add(Map<K, List<V>> map, K key, V value) {
        List<V> values = map.get(key);
        if (values == null) {
            values = new ArrayList<>(2);
            map.put(key, values);
        }
        values.add(value);
    }
}
