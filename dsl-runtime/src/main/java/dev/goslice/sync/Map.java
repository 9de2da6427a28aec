package dev.goslice.sync;

import dev.goslice.Go;
import dev.goslice.GoMap;
import dev.goslice.GoName;
import dev.goslice.Lookup;
import dev.goslice.Maps;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Go's {@code sync.Map}: a {@code map[any]any} that goroutines may share. Keys and values compare as in Go. */
@GoName("sync.Map")
@SuppressWarnings("NullAway") // It does not see that the type arguments of the map are nullable.
public final class Map {
    private final RWMutex lock = new RWMutex();

    /** Nil until the first write, as a zeroed struct has it. */
    private GoMap<@Nullable Object, @Nullable Object> entries = Go.nilMap(Go.ANY, Go.ANY);

    // These give the struct Go's size, on which the capacities of slices of structs depend.
    private long padding1;
    private long padding2;

    /** An empty map. */
    public Map() {}

    /** The value under a key, and whether there is one. */
    public Lookup<@Nullable Object> load(@Nullable Object key) {
        return reading(() -> entries.lookup(key));
    }

    /** Puts a value under a key. */
    public void store(@Nullable Object key, @Nullable Object value) {
        swap(key, value);
    }

    /** The value under a key and true; or, having stored {@code value} there, that and false. */
    public Lookup<@Nullable Object> loadOrStore(@Nullable Object key, @Nullable Object value) {
        return writing(() -> {
            Lookup<@Nullable Object> found = entries.lookup(key);
            if (found.ok()) {
                return found;
            }
            entries.set(key, value);
            return new Lookup<>(value, false);
        });
    }

    /** Removes a key, and gives what {@link #load} would have. */
    public Lookup<@Nullable Object> loadAndDelete(@Nullable Object key) {
        return writing(() -> {
            Lookup<@Nullable Object> found = entries.lookup(key);
            Go.delete(entries, key);
            return found;
        });
    }

    /** Removes a key. */
    public void delete(@Nullable Object key) {
        loadAndDelete(key);
    }

    /** Puts a value under a key, and gives what {@link #load} would have before. */
    public Lookup<@Nullable Object> swap(@Nullable Object key, @Nullable Object value) {
        return writing(() -> {
            Lookup<@Nullable Object> found = entries.lookup(key);
            entries.set(key, value);
            return found;
        });
    }

    /** Replaces the value under a key if it equals {@code old}, and says whether it did. */
    public boolean compareAndSwap(@Nullable Object key, @Nullable Object old, @Nullable Object replacement) {
        return writing(() -> {
            boolean matches = holds(key, old);
            if (matches) {
                entries.set(key, replacement);
            }
            return matches;
        });
    }

    /** Removes a key if its value equals {@code old}, and says whether it did. */
    public boolean compareAndDelete(@Nullable Object key, @Nullable Object old) {
        return writing(() -> {
            boolean matches = holds(key, old);
            if (matches) {
                Go.delete(entries, key);
            }
            return matches;
        });
    }

    /** Removes every key. */
    public void clear() {
        writing(() -> entries = Go.nilMap(Go.ANY, Go.ANY));
    }

    /** Calls {@code f} with each entry that there is now, until it returns false. It may change the map. */
    public void range(BiPredicate<@Nullable Object, @Nullable Object> f) {
        for (var entry : reading(() -> Maps.clone(entries))) {
            if (!f.test(entry.getKey(), entry.getValue())) {
                return;
            }
        }
    }

    private boolean holds(@Nullable Object key, @Nullable Object value) {
        Lookup<@Nullable Object> found = entries.lookup(key);
        return found.ok() && Go.equalAny(found.value(), value);
    }

    private <R> R reading(Supplier<R> step) {
        lock.rLock();
        try {
            return step.get();
        } finally {
            lock.rUnlock();
        }
    }

    private <R> R writing(Supplier<R> step) {
        lock.lock();
        try {
            if (entries.isNil()) {
                entries = Go.makeMap(Go.ANY, Go.ANY);
            }
            return step.get();
        } finally {
            lock.unlock();
        }
    }
}
