package dev.goslice.optimizer.escape;

import dev.goslice.optimizer.escape.Location.Flow;
import dev.goslice.optimizer.escape.Location.Watcher;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Assignments between locations, solved as they are added. A {@link Sink} or a write spreads backwards, from an
 * assignment's destination to its source. Each location changes only a few times, so the work is linear. A null flow is
 * a value that holds no pointer.
 */
public final class FlowGraph {
    private final Deque<Location> changed = new ArrayDeque<>();
    private final Deque<Location> becameRelevant = new ArrayDeque<>();

    void assign(Location destination, @Nullable Flow source) {
        if (source != null) {
            destination.sources.add(source);
            source.location().destinations.add(destination);
            pull(destination, source);
            if (source.location().untilRelevant == null) {
                markRelevant(destination);
            }
        }
    }

    void leak(@Nullable Flow flow, Sink sink) {
        if (flow == null) {
            return;
        }
        Location location = flow.location();
        Sink reached = sink;
        if (flow.dereferences() < 0 && sink.loopDepth() < location.loopDepth && location.escape == null) {
            location.escape = sink;
            reached = new Sink(Sink.HEAP, sink.why(), sink.at());
        }
        for (int level = Math.max(0, flow.dereferences()); level < Location.LEVELS; level++) {
            if (reached.loopDepth() < location.sinks[level].loopDepth()) {
                location.sinks[level] = reached;
                enqueue(location);
            }
        }
    }

    void writeThrough(@Nullable Flow flow) {
        if (flow != null && Math.max(0, flow.dereferences()) < flow.location().writtenAt) {
            flow.location().writtenAt = Math.max(0, flow.dereferences());
            enqueue(flow.location());
        }
    }

    /** Says that the pass will ask about what this location holds, so the calls it reaches must be looked into. */
    public void markRelevant(Location location) {
        becameRelevant.add(location);
    }

    void whenRelevant(Location location, Watcher watcher) {
        if (location.untilRelevant == null) {
            Location trigger = Location.temporary();
            whenRelevant(trigger, watcher);
            markRelevant(trigger);
        } else {
            location.untilRelevant.add(watcher);
        }
    }

    public void solve() {
        while (!becameRelevant.isEmpty() || !changed.isEmpty()) {
            if (becameRelevant.isEmpty()) {
                spreadSinks(changed.remove());
            } else {
                spreadRelevance(becameRelevant.remove());
            }
        }
    }

    private void spreadRelevance(Location location) {
        List<Watcher> waiting = location.untilRelevant;
        if (waiting != null) {
            location.untilRelevant = null;
            becameRelevant.addAll(location.destinations);
            for (Watcher watcher : waiting) {
                watcher.update();
            }
        }
    }

    private void spreadSinks(Location location) {
        location.queued = false;
        for (Flow source : location.sources) {
            pull(location, source);
        }
        for (Watcher watcher : location.watchers) {
            watcher.update();
        }
    }

    private void pull(Location destination, Flow source) {
        Sink previous = Sink.NOWHERE;
        for (int level = 0; level < Location.LEVELS; level++) {
            Sink sink = destination.sinks[level];
            if (sink != previous) {
                leak(source.dereferenced(level), sink);
                previous = sink;
            }
        }
        if (destination.writtenAt < Location.LEVELS) {
            writeThrough(source.dereferenced(destination.writtenAt));
        }
    }

    private void enqueue(Location location) {
        if (!location.queued) {
            location.queued = true;
            changed.add(location);
        }
    }
}
