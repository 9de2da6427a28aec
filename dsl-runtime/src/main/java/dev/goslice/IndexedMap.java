package dev.goslice;

import dev.goslice.internal.concurrent.FatalError;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntUnaryOperator;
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

    /**
     * Below this size a map grows fourfold rather than twofold, since growing often would cost more than the memory.
     */
    private static final int SMALL = 128;

    /** The most entries that a size hint reserves at once. A larger hint only speeds up later growth. */
    private static final int MOST_ON_A_HINT = 1 << 16;

    private static final byte IDLE = 0;
    private static final byte WRITING = 1;

    /** Two writes have overlapped, so that the table cannot be trusted again. */
    private static final byte BROKEN = 2;

    /**
     * The hash table, probed linearly and at most half full. A slot is 0 if it is free. Otherwise its low bits, as many
     * as index the table, hold an entry's number, and the other bits come from that entry's hash.
     */
    int[] slots = ONE_FREE_SLOT;

    /**
     * Each live entry's hash, which is always negative. A deleted entry instead holds the previous value of
     * {@link #reusable}, so that deleted entries form a free list.
     */
    private int[] hashes = NO_INTS;

    /** One more than the number of the entry deleted last, or 0. */
    private int reusable;

    /** No entry from here on is in use. */
    private int end;

    /** How many entries the program said that it expects. */
    private int hint;

    /** Whether a write is under way. This is not a lock: as in Go, it only makes it likely that a race is noticed. */
    private byte state;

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
        return Hashing.ofLong(bits) | Integer.MIN_VALUE;
    }

    /** {@link GoType#copy}, without a call where there is nothing to copy. */
    static <T> T assigned(GoType<T> type, T value) {
        return type instanceof CompositeType<?> && type.needsCopy() ? type.copy(value) : type.present(value);
    }

    final RuntimeException notIntegers() {
        return new IllegalArgumentException("at and add need a map of integers, not of " + valueType);
    }

    /** Since Go 1.25, the panic for an unhashable key is worded differently when an empty map is read. */
    final GoPanic inReading(GoPanic unhashable) {
        return len > 0 || Platform.GO < 25
                ? unhashable
                : GoPanic.plainError(unhashable.getMessage().replaceFirst("^runtime error: (.*? type)", "$1:"));
    }

    final void beginWrite() {
        if (nil) {
            throw GoPanic.plainError("assignment to entry in nil map");
        }
        if (state != IDLE) {
            throw broken();
        }
        state = WRITING;
        // Keeps the JIT from dropping the store above, which only other threads need to see.
        VarHandle.storeStoreFence();
    }

    final void endWrite() {
        VarHandle.storeStoreFence();
        if (state != WRITING) {
            throw broken();
        }
        state = IDLE;
    }

    /** Ends a write that threw. An index can be out of range only after a race. */
    final void abandonWrite(Throwable thrown) {
        if (thrown instanceof ArrayIndexOutOfBoundsException) {
            throw broken();
        }
        endWrite();
    }

    /** Stops the program if a write is under way; {@code what} is what Go calls the access. */
    final void refuseWriter(String what) {
        if (state != IDLE) {
            throw new FatalError(
                    state == BROKEN ? "concurrent map writes" : "concurrent map " + what + " and map write");
        }
    }

    private FatalError broken() {
        state = BROKEN;
        return new FatalError("concurrent map writes");
    }

    /** The slot after this one in a search for the hash. Only a race can leave no free slot to end it. */
    final int nextSlot(int slot, int hash) {
        int next = slot + 1 & slots.length - 1;
        if (next == (hash & slots.length - 1)) {
            throw broken();
        }
        return next;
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

    /**
     * A new entry for a key that equals nothing, as a NaN does. It gets a random hash, or all such keys would collide.
     */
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
        int slot = hash & slots.length - 1;
        while (slots[slot] != 0) {
            slot = nextSlot(slot, hash);
        }
        return slot;
    }

    /** How many entries have just this hash, given the free slot at which a search for it ends. */
    final int countWithHash(int hash, int freeSlot) {
        int mask = slots.length - 1;
        int count = 0;
        for (int slot = hash & mask; slot != freeSlot; slot = nextSlot(slot, hash)) {
            count += ((slots[slot] ^ hash) & ~mask) == 0 && hashes[slots[slot] & mask] == hash ? 1 : 0;
        }
        return count;
    }

    /** Gives each entry the hash that the function finds for it. Entries keep their numbers. */
    final void rehash(IntUnaryOperator hashOfEntry) {
        for (int entry = 0; entry < end; entry++) {
            if (holds(entry)) {
                hashes[entry] = hashOfEntry.applyAsInt(entry);
            }
        }
        index(new int[slots.length]);
    }

    /** Makes room in a new map. */
    final void expect(long entries) {
        hint = (int) Math.min(entries, MAX_CAPACITY);
        reserve(Math.min(hint, MOST_ON_A_HINT));
    }

    private void grow() {
        if (len == MAX_CAPACITY) {
            throw new IllegalArgumentException("a GoMap holds at most " + MAX_CAPACITY + " entries");
        }
        int usual = Math.min(len < SMALL ? len * 4 : len * 2, MAX_CAPACITY);
        reserve((int) Math.max(usual, Math.min(len * 4L, hint)));
    }

    /** Makes room for so many entries. If memory runs out, the map is as it was. */
    private void reserve(int entries) {
        int capacity = Math.max(entries, MIN_CAPACITY);
        int[] emptySlots = new int[Integer.highestOneBit(capacity - 1) * 4];
        int[] moreHashes = Arrays.copyOf(hashes, capacity);
        copyEntries(this, capacity);
        hashes = moreHashes;
        index(emptySlots);
    }

    private void index(int[] emptySlots) {
        slots = emptySlots;
        for (int entry = 0; entry < end; entry++) {
            if (holds(entry)) {
                slots[freeSlot(hashes[entry])] = hashes[entry] & -slots.length | entry;
            }
        }
    }

    /** Forgets an entry, whose key and value the subclass erases. */
    final void release(int entry) {
        int mask = slots.length - 1;
        int hash = hashes[entry];
        int gap = hash & mask;
        while (slots[gap] != (hash & ~mask | entry)) {
            gap = nextSlot(gap, hash);
        }
        // A search stops at a free slot, so each entry whose search passes the gap moves back into it.
        for (int slot = nextSlot(gap, hash); slots[slot] != 0; slot = nextSlot(slot, hash)) {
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
            beginWrite();
            Arrays.fill(slots, 0);
            Arrays.fill(hashes, 0, end, 0);
            erase(0, end);
            len = 0;
            end = 0;
            reusable = 0;
            endWrite();
        }
    }

    /** Stored structs never change, so both maps may hold them. */
    @Override
    final GoMap<K, V> copy() {
        IndexedMap<K, V> copy = blank(keyType, valueType);
        copy.nil = nil;
        if (len > 0) {
            refuseWriter("clone");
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
