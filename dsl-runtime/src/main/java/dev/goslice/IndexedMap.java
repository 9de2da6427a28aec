package dev.goslice;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Numbers a map's entries, and keeps the hash table that leads to them. A subclass holds keys and values in arrays, by
 * entry. An entry keeps its number until it is deleted, which is what lets a loop go on while the map changes.
 */
abstract class IndexedMap<K extends @Nullable Object, V extends @Nullable Object> extends GoMap<K, V> {
    // Shared by all maps that have never held an entry.
    static final long[] NO_LONGS = {};
    static final int[] NO_INTS = {};
    static final @Nullable Object[] NO_OBJECTS = {};
    private static final int[] ONE_FREE_SLOT = {0};

    private static final int MIN_CAPACITY = 8;
    private static final int MAX_CAPACITY = 1 << 29;

    /** Below this capacity, growing costs more than the memory that it saves. */
    private static final int SMALL = 128;

    /** So that no input can be prepared whose keys pile up. */
    private static final long SEED = ThreadLocalRandom.current().nextLong();

    /**
     * Probed linearly, and at most half full. A slot is 0, or else an entry's number in the low bits, those that choose
     * a slot, and the entry's hash in the rest.
     */
    int[] slots = ONE_FREE_SLOT;

    /** For each entry its hash, which is negative. A deleted entry has the value that {@link #reusable} had before. */
    private int[] hashes = NO_INTS;

    /** One more than the number of the entry deleted last, or 0. */
    private int reusable;

    /** No entry from here on is in use. */
    private int end;

    IndexedMap(GoType<K> keyType, GoType<V> valueType) {
        super(keyType, valueType);
    }

    /** An empty map of the same class. */
    abstract IndexedMap<K, V> blank(GoType<K> key, GoType<V> value);

    /** Copies the keys and values of a map of the same class, or of this one, into new arrays. */
    abstract void copyEntries(IndexedMap<K, V> source, int capacity);

    /** Lets go of the objects that these entries hold. */
    abstract void erase(int from, int to);

    abstract Map.Entry<K, V> entry(int entry);

    static int spread(long bits) {
        return Hashing.finish(bits ^ SEED) | Integer.MIN_VALUE;
    }

    /** {@link GoType#copy}, without a call where there is nothing to copy. */
    static <T> T assigned(GoType<T> type, T value) {
        return type instanceof CompositeType<?> && type.needsCopy() ? type.copy(value) : type.present(value);
    }

    final RuntimeException notIntegers() {
        return new IllegalArgumentException("at and add need a map of integers, not of " + valueType);
    }

    /** Since Go 1.25, reading an empty map has its own words for a key that cannot be hashed. */
    final GoPanic inReading(GoPanic unhashable) {
        return len > 0 || Platform.GO < 25
                ? unhashable
                : new GoPanic(unhashable.getMessage().replaceFirst("^runtime error: (.*? type)", "$1:"));
    }

    final int end() {
        return end;
    }

    final boolean holds(int entry) {
        return hashes[entry] < 0;
    }

    /** A new entry, for the subclass to fill. The slot is where the search for its key ended. */
    final int claim(int hash, int slot) {
        if (len == hashes.length) {
            grow();
            return occupy(hash, freeSlot(hash));
        }
        return occupy(hash, slot);
    }

    /** A new entry for a key that equals nothing, as a NaN does. By their hashes, such keys would all collide. */
    final int claimAnywhere() {
        int hash = spread(ThreadLocalRandom.current().nextLong());
        return claim(hash, freeSlot(hash));
    }

    private int occupy(int hash, int slot) {
        int entry;
        if (reusable == 0) {
            entry = end++;
        } else {
            entry = reusable - 1;
            reusable = hashes[entry];
        }
        hashes[entry] = hash;
        slots[slot] = hash & -slots.length | entry;
        len++;
        return entry;
    }

    private int freeSlot(int hash) {
        int mask = slots.length - 1;
        int slot = hash & mask;
        while (slots[slot] != 0) {
            slot = slot + 1 & mask;
        }
        return slot;
    }

    final void refuseNil() {
        if (nil) {
            throw new GoPanic("assignment to entry in nil map");
        }
    }

    private void grow() {
        refuseNil();
        if (len == MAX_CAPACITY) {
            throw new IllegalArgumentException("a GoMap holds at most " + MAX_CAPACITY + " entries");
        }
        reserve(Math.min(len < SMALL ? len * 4 : len * 2, MAX_CAPACITY));
    }

    /** Makes room for so many entries, in a map that has no deleted ones. */
    final void reserve(int entries) {
        int capacity = Math.max(entries, MIN_CAPACITY);
        copyEntries(this, capacity);
        hashes = Arrays.copyOf(hashes, capacity);
        slots = new int[Integer.highestOneBit(capacity - 1) * 4];
        for (int entry = 0; entry < end; entry++) {
            slots[freeSlot(hashes[entry])] = hashes[entry] & -slots.length | entry;
        }
    }

    /** Forgets an entry, whose key and value the subclass erases. */
    final void release(int entry) {
        int mask = slots.length - 1;
        int hash = hashes[entry];
        int gap = hash & mask;
        while (slots[gap] != (hash & ~mask | entry)) {
            gap = gap + 1 & mask;
        }
        // A search stops at a free slot, so each entry whose search passes the gap moves back into it.
        for (int slot = gap + 1 & mask; slots[slot] != 0; slot = slot + 1 & mask) {
            if ((slot - hashes[slots[slot] & mask] & mask) >= (slot - gap & mask)) {
                slots[gap] = slots[slot];
                gap = slot;
            }
        }
        slots[gap] = 0;
        hashes[entry] = reusable;
        reusable = entry + 1;
        len--;
    }

    /** Keeps the arrays, as Go does, since a map that is cleared is usually filled again. */
    @Override
    final void clear() {
        if (len > 0) {
            Arrays.fill(slots, 0);
            Arrays.fill(hashes, 0, end, 0);
            erase(0, end);
        }
        len = 0;
        end = 0;
        reusable = 0;
    }

    /** Stored structs never change, so both maps may hold them. */
    @Override
    final GoMap<K, V> copy() {
        IndexedMap<K, V> copy = blank(keyType, valueType);
        copy.nil = nil;
        if (len > 0) {
            copy.copyEntries(this, hashes.length);
            copy.slots = slots.clone();
            copy.hashes = hashes.clone();
            copy.reusable = reusable;
            copy.end = end;
            copy.len = len;
        }
        return copy;
    }
}
