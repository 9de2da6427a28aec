package dev.goslice.optimizer.escape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node of the {@link FlowGraph}: a variable, an intermediate result, or the storage behind a pointer. */
public final class Location {
    /**
     * How many levels of dereference are told apart. Anything deeper counts as the deepest, which errs towards the
     * heap.
     */
    static final int LEVELS = 4;

    /** The contents of a location after some number of dereferences, where -1 means the location's address. */
    record Flow(Location location, int dereferences) {
        Flow dereferenced(int times) {
            return times == 0 ? this : new Flow(location, Math.min(dereferences + times, LEVELS - 1));
        }
    }

    /** Work that waits on a location. */
    interface Watcher {
        void update();
    }

    final int loopDepth;

    /** By number of dereferences, the longest-lived sink that the contents reach. */
    final Sink[] sinks = new Sink[LEVELS];

    final List<Flow> sources = new ArrayList<>(0);
    final List<Location> destinations = new ArrayList<>(0);

    /** Notified whenever the sinks or the writes change. */
    final List<Watcher> watchers = new ArrayList<>(0);

    /**
     * Notified once, when a relevant location (see {@link FlowGraph#markRelevant}) first flows here. Null from then on.
     */
    @Nullable
    List<Watcher> untilRelevant = new ArrayList<>(0);

    /** The fewest dereferences after which the contents are a pointer that is written through. */
    int writtenAt = LEVELS;

    @Nullable
    Sink escape;

    boolean queued;

    Location(int loopDepth) {
        this.loopDepth = loopDepth;
        Arrays.fill(sinks, Sink.NOWHERE);
    }

    /** A location that passes values on and has no lifetime of its own. */
    static Location temporary() {
        return new Location(Integer.MAX_VALUE);
    }

    /** Why this storage is on the heap, or null if it stays in its frame. */
    public @Nullable Sink escape() {
        return escape;
    }

    public boolean isWritten() {
        return writtenAt == 0;
    }

    Flow value() {
        return new Flow(this, 0);
    }

    Flow address() {
        return new Flow(this, -1);
    }

    /** Whether a callee with this parameter neither keeps, returns nor writes through what it is given. */
    public boolean isOnlyRead() {
        return sinks[LEVELS - 1].loopDepth() > Sink.RESULT && writtenAt == LEVELS;
    }
}
