package dev.goslice;

import java.util.AbstractMap;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** One loop over a map. It walks the table that the map had at the start, from a random slot. */
final class MapRange<K extends @Nullable Object, V extends @Nullable Object> implements Iterator<Map.Entry<K, V>> {
    private final GoMap<K, V> map;
    private final MapTable<K, V> walked;
    private final int clearings;
    private final int start;
    private int visited;

    // Where the next entry is now, once hasNext has found it.
    private MapTable<K, V> table;
    private int slot = -1;

    MapRange(GoMap<K, V> map, MapTable<K, V> walked) {
        this.map = map;
        this.walked = walked;
        this.table = walked;
        this.clearings = map.clearings;
        this.start = ThreadLocalRandom.current().nextInt();
    }

    @Override
    public boolean hasNext() {
        while (slot < 0 && visited < walked.slots() && map.clearings == clearings) {
            int candidate = start + visited++ & walked.slots() - 1;
            if (walked.holds(candidate)) {
                locate(candidate);
            }
        }
        return slot >= 0;
    }

    private void locate(int candidate) {
        table = walked;
        slot = candidate;
        if (map.table != walked) {
            K key = walked.key(candidate);
            // A NaN cannot be looked up, but neither can it have been changed or deleted.
            if (map.keyType.equal(key, key)) {
                table = map.table;
                slot = table.find(key);
            }
        }
    }

    @Override
    public Map.Entry<K, V> next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        int found = slot;
        slot = -1;
        return new AbstractMap.SimpleImmutableEntry<>(table.key(found), table.value(found));
    }
}
