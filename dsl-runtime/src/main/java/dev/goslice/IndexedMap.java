package dev.goslice;

import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A map's entries, by open addressing. An entry never moves within a table, and a map that outgrows its table leaves
 * it untouched; that is what lets a loop go on while the map changes. Integers are held unboxed.
 */
final class MapTable<K extends @Nullable Object, V extends @Nullable Object> {
    private static final int FREE = 0;
    private static final int DELETED = 1;
    private static final int MIN_SLOTS = 8;
    private static final int SMALL = 32;
    private static final int MAX_SLOTS = 1 << 30;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    /** For each slot, FREE, DELETED or its key's hash, which is negative. */
    private final int[] hashes;

    // Of each pair, the unused one is null.
    private final long @Nullable [] integerKeys;
    private final @Nullable Object @Nullable [] keys;
    private final long @Nullable [] integerValues;
    private final @Nullable Object @Nullable [] values;

    private final GoType<K> keyType;
    private final GoType<V> valueType;
    private final boolean stringKeys;

    /** Differs between maps, so that filling one in the order of another does not pile its keys up. */
    private final long seed;

    private int size;
    private int freeBeforeFull;

    private MapTable(GoType<K> keyType, GoType<V> valueType, long entries, long seed) {
        int slots = slotsFor(entries);
        this.keyType = keyType;
        this.valueType = valueType;
        this.seed = seed;
        stringKeys = keyType.kind == GoType.Kind.STRING;
        hashes = new int[slots];
        integerKeys = keyType.isInteger() ? new long[slots] : null;
        keys = keyType.isInteger() ? null : new Object[slots];
        integerValues = valueType.isInteger() ? new long[slots] : null;
        values = valueType.isInteger() ? null : new Object[slots];
        freeBeforeFull = room(slots);
    }

    MapTable(GoType<K> keyType, GoType<V> valueType, long entries) {
        this(keyType, valueType, entries, ThreadLocalRandom.current().nextLong());
    }

    private static int room(int slots) {
        return slots / 4 * 3;
    }

    private static int slotsFor(long entries) {
        int slots = MIN_SLOTS;
        while (room(slots) < entries) {
            if (slots == MAX_SLOTS) {
                throw new IllegalArgumentException("a GoMap holds at most " + room(MAX_SLOTS) + " entries");
            }
            slots *= 2;
        }
        return slots;
    }

    int size() {
        return size;
    }

    int slots() {
        return hashes.length;
    }

    boolean isFull() {
        return freeBeforeFull == 0;
    }

    boolean holds(int slot) {
        return hashes[slot] < 0;
    }

    /** The slot of a key, or -1. */
    int find(K key) {
        if (keys == null) {
            return find(keyType.toLong(key));
        }
        int hash = hashOf(key);
        int mask = hashes.length - 1;
        for (int slot = hash & mask; hashes[slot] != FREE; slot = slot + 1 & mask) {
            if (hashes[slot] == hash && matches(key, storedKey(slot))) {
                return slot;
            }
        }
        return -1;
    }

    /** The slot of an integer key, or -1. */
    int find(long key) {
        int hash = hash(key);
        int mask = hashes.length - 1;
        for (int slot = hash & mask; hashes[slot] != FREE; slot = slot + 1 & mask) {
            if (hashes[slot] == hash && integerKeys[slot] == key) {
                return slot;
            }
        }
        return -1;
    }

    /** Adds an absent key, with the zero value, to a table that is not full. */
    int insert(K key) {
        if (keys == null) {
            return insert(keyType.toLong(key));
        }
        K copy = keyType.copy(key);
        int slot = claim(hashOf(copy));
        keys[slot] = copy;
        return slot;
    }

    int insert(long key) {
        int slot = claim(hash(key));
        integerKeys[slot] = key;
        return slot;
    }

    /** Go keeps the newer of two keys that are equal but can be told apart, such as 0 and -0. */
    void refreshKey(int slot, K key) {
        if (keys != null && !stringKeys) {
            keys[slot] = keyType.copy(key);
        }
    }

    private int claim(int hash) {
        int mask = hashes.length - 1;
        int slot = hash & mask;
        while (hashes[slot] < 0) {
            slot = slot + 1 & mask;
        }
        if (hashes[slot] == FREE) {
            freeBeforeFull--;
        }
        hashes[slot] = hash;
        size++;
        return slot;
    }

    void remove(int slot) {
        // No search passes through a slot that is followed by a free one.
        if (hashes[slot + 1 & hashes.length - 1] == FREE) {
            hashes[slot] = FREE;
            freeBeforeFull++;
        } else {
            hashes[slot] = DELETED;
        }
        size--;
        if (keys != null) {
            keys[slot] = null;
        }
        if (values != null) {
            values[slot] = null;
        } else {
            integerValues[slot] = 0;
        }
    }

    /** Keeps the slots, as Go does, since a map that is cleared is usually filled again. */
    void clear() {
        Arrays.fill(hashes, FREE);
        if (keys != null) {
            Arrays.fill(keys, null);
        }
        if (values != null) {
            Arrays.fill(values, null);
        } else {
            Arrays.fill(integerValues, 0);
        }
        size = 0;
        freeBeforeFull = room(hashes.length);
    }

    /** The same entries in a new table with room for more. Stored structs never change, so both may hold them. */
    MapTable<K, V> rebuilt() {
        MapTable<K, V> copy = new MapTable<>(keyType, valueType, size < SMALL ? size * 4L : size + size / 2L + 1, seed);
        for (int from = 0; from < hashes.length; from++) {
            if (holds(from)) {
                int to = copy.claim(hashes[from]);
                if (keys != null) {
                    copy.keys[to] = keys[from];
                } else {
                    copy.integerKeys[to] = integerKeys[from];
                }
                if (values != null) {
                    copy.values[to] = values[from];
                } else {
                    copy.integerValues[to] = integerValues[from];
                }
            }
        }
        return copy;
    }

    K key(int slot) {
        return keys == null ? box(integerKeys[slot], keyType) : keyType.copy(storedKey(slot));
    }

    @SuppressWarnings("unchecked")
    V value(int slot) {
        return values == null ? box(integerValues[slot], valueType) : valueType.copy((V) values[slot]);
    }

    @SuppressWarnings("unchecked")
    private static <T> T box(long value, GoType<T> type) {
        return type.sharedZero instanceof Long ? (T) Long.valueOf(value) : type.fromLong(value);
    }

    long integerValue(int slot) {
        return integerValues[slot];
    }

    /** Stores a value that has already been copied. */
    void setValue(int slot, V value) {
        if (values == null) {
            integerValues[slot] = valueType.toLong(value);
        } else {
            values[slot] = value;
        }
    }

    void setIntegerValue(int slot, long value) {
        integerValues[slot] = value;
    }

    @SuppressWarnings("unchecked")
    private K storedKey(int slot) {
        return (K) keys[slot];
    }

    // Naming the two kinds of string spares the commonest keys a call that the JIT could not inline.

    private int hashOf(K key) {
        if (stringKeys && key != null) {
            return hash(key instanceof String text ? text.hashCode() : ((GoString) key).hashCode());
        }
        return hash(keyType.hash(keyType.present(key)));
    }

    private boolean matches(K key, K stored) {
        if (stringKeys) {
            return key == stored
                    || (key instanceof String text ? text.equals(stored) : ((GoString) key).equals(stored));
        }
        return keyType.equal(key, stored);
    }

    private int hash(long bits) {
        long mixed = (bits ^ seed) * GOLDEN_RATIO;
        mixed = (mixed ^ mixed >>> 32) * GOLDEN_RATIO;
        return (int) (mixed >>> 32) | Integer.MIN_VALUE;
    }
}
