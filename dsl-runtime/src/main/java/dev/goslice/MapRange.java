package dev.goslice;

import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** One loop over a map. It goes once round the entry numbers that were in use at the start, from a random one. */
abstract class MapRange<K extends @Nullable Object, V extends @Nullable Object> implements Iterator<Map.Entry<K, V>> {
    final IndexedMap<K, V> map;
    private final int end;
    private int left;
    private int at;

    MapRange(IndexedMap<K, V> map) {
        this.map = map;
        end = map.end();
        left = map.len == 0 ? 0 : end;
        at = (int) (Integer.toUnsignedLong(ThreadLocalRandom.current().nextInt()) * end >>> Integer.SIZE);
    }

    @Override
    public final boolean hasNext() {
        while (left > 0) {
            map.refuseWriter("iteration");
            if (map.holds(at)) {
                return true;
            }
            step();
        }
        return false;
    }

    final int nextEntry() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        int entry = at;
        step();
        return entry;
    }

    private void step() {
        left--;
        if (++at == end) {
            at = 0;
        }
    }
}
