package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Keys;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object, the array behind some slices, or a value of unknown type. What it held before the method touched it
 * is made up on first use and kept here, so all paths agree on it; what the method stores is in each path's state.
 */
public final class Obj implements Value {
    public enum Origin {
        PARAMETER,
        GLOBALS,
        /** Found in {@code parent} under {@code key}. */
        MEMBER,
        /** Made by the method. */
        LOCAL,
        UNKNOWN,
        /** The zero value that a new array or map gives for what was never stored. */
        ZERO,
        NULL,
        TEXT,
        NIL_MAP
    }

    final int id;
    public final Origin origin;
    public final @Nullable Obj parent;
    public final @Nullable Object key;

    /** Whether the caller can reach it. */
    public final boolean input;

    /** The text of a string constant, or the key of a closure's body. */
    String name = "";

    /** The struct or array that this one began as a copy of. */
    public @Nullable Obj copyOf;

    /** The slice whose parts this holds. */
    @Nullable
    Slice partsOf;

    /** Whether its members start as zero values. */
    public boolean zeroed;

    /** For an array that the method made: when, and whether any path has written it or looked at its first elements. */
    int madeAt = -1;

    boolean touched;

    /** Whether the method looks at elements that this array came in with. */
    public boolean contentRead;

    /** Whether the source itself makes it nil or of length 0, whatever the path. */
    boolean alwaysEmpty;

    public boolean nilTested;

    /** 0 until some path keeps something about it. */
    int serial;

    @Nullable
    Linear number;

    public @Nullable Slice slice;

    @Nullable
    Map<Object, Value> members;

    Obj(int id, Origin origin, @Nullable Obj parent, @Nullable Object key) {
        this.id = id;
        this.origin = origin;
        this.parent = parent;
        this.key = key;
        this.input = origin == Origin.PARAMETER || origin == Origin.GLOBALS || parent != null && parent.input;
    }

    Map<Object, Value> members() {
        if (members == null) {
            members = new LinkedHashMap<>(4);
        }
        return members;
    }

    boolean isClosure() {
        return origin == Origin.LOCAL && !name.isEmpty();
    }

    /** The key of the field that this was found in. */
    public @Nullable String field() {
        return key instanceof String field ? field : null;
    }

    /** The name of the nearest field on the way to this object. */
    public @Nullable String fieldName() {
        String field = field();
        if (field != null) {
            return Keys.memberName(field);
        }
        return parent == null ? null : parent.fieldName();
    }
}
