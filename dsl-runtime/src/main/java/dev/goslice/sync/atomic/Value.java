package dev.goslice.sync.atomic;

import dev.goslice.Fmt;
import dev.goslice.Go;
import dev.goslice.GoName;
import dev.goslice.GoPanic;
import org.jspecify.annotations.Nullable;

/** Go's {@code atomic.Value}. It panics on nil, and on a value of another type than the first. */
@GoName("atomic.Value")
public final class Value {
    private volatile @Nullable Object v;

    /** One that holds nothing yet. */
    public Value() {}

    /** The value, or nil if none has been stored. */
    public @Nullable Object load() {
        return v;
    }

    /** Replaces the value. */
    public synchronized void store(@Nullable Object val) {
        check(val, "store");
        v = val;
    }

    /** Replaces the value, and returns the old one. */
    public synchronized @Nullable Object swap(@Nullable Object val) {
        check(val, "swap");
        Object old = v;
        v = val;
        return old;
    }

    /** Replaces the value if it equals {@code old}, and says whether it did. */
    public synchronized boolean compareAndSwap(@Nullable Object old, @Nullable Object val) {
        if (val != null && differInType(old, val)) {
            throw refusal("compare and swap of inconsistently typed values");
        }
        if (old != null && v == null && val != null) {
            return false;
        }
        check(val, "compare and swap");
        boolean matches = Go.equalAny(v, old);
        if (matches) {
            v = val;
        }
        return matches;
    }

    private void check(@Nullable Object val, String operation) {
        if (val == null || differInType(v, val)) {
            throw refusal(operation + " of " + (val == null ? "nil" : "inconsistently typed") + " value into Value");
        }
    }

    private static boolean differInType(@Nullable Object held, Object val) {
        return held != null && !Fmt.sprintf("%T", held).equals(Fmt.sprintf("%T", val));
    }

    private static GoPanic refusal(String problem) {
        return Go.panic(Go.string("sync/atomic: " + problem));
    }
}
