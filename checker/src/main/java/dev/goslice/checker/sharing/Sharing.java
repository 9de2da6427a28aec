package dev.goslice.checker.sharing;

import dev.goslice.checker.flow.CallOrder;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.summary.Sketch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Walks the methods that are being checked and all that bears on them, callees first, and collects the hazards. */
public final class Sharing {
    /** The first pass over a recursion finds its base cases. */
    private static final int RECURSION_PASSES = 2;

    final Methods methods;
    final Limit.Counts limits;

    private final Collection<String> notes;
    private final CallOrder<Sketch> order;
    private final Map<Sketch, Outcome> outcomes = new LinkedHashMap<>();

    /** All that outlives the walk of a method. */
    private record Outcome(
            Footprint footprint,
            List<Hazard> hazards,
            List<KeptPointers.Kept> pointers,
            Map<String, List<Place>> writes) {}

    public Sharing(Methods methods, Limit.Counts limits, Collection<String> notes) {
        this.methods = methods;
        this.limits = limits;
        this.notes = notes;
        this.order = new CallOrder<>(methods::callees, sketch -> sketch.key);
    }

    /**
     * The hazards that are to be reported in some methods of the compilation. They are the same whichever other methods
     * are asked about.
     *
     * @param progress is run now and then, and may throw to stop the work
     */
    public List<Hazard> hazardsIn(Collection<Sketch> checked, Runnable progress) {
        Set<Sketch> wanted = new LinkedHashSet<>(checked);
        for (Sketch method : wanted) {
            progress.run();
            solve(method);
        }
        if (wanted.size() < methods.all().size()) {
            solveCallers(wanted);
        }
        List<Hazard> hazards = strandedWrites(wanted);
        for (Sketch method : methods.all()) {
            Outcome outcome = outcomes.get(method);
            for (Hazard hazard : outcome == null ? List.<Hazard>of() : outcome.hazards()) {
                if (wanted.contains(hazard.place().sketch())) {
                    hazards.add(hazard);
                }
            }
        }
        return hazards;
    }

    /** A caller in another file can be where it shows that a method of this one does harm. */
    private void solveCallers(Set<Sketch> wanted) {
        Deque<Sketch> pending = new ArrayDeque<>(wanted);
        Set<Sketch> seen = new HashSet<>(wanted);

        while (!pending.isEmpty()) {
            Sketch method = pending.remove();
            solve(method);
            Footprint footprint = footprint(method);
            if (footprint != null && footprint.mentions(wanted)) {

                for (Sketch caller : methods.callers(method)) {
                    if (seen.add(caller)) {
                        pending.add(caller);
                    }
                }
            }
        }
    }

    private List<Hazard> strandedWrites(Set<Sketch> wanted) {
        Map<String, List<Place>> writes = new TreeMap<>();
        for (Sketch method : wanted) {
            Outcome outcome = outcomes.get(method);
            for (Map.Entry<String, List<Place>> field : outcome == null
                    ? Map.<String, List<Place>>of().entrySet()
                    : outcome.writes().entrySet()) {
                for (Place write : field.getValue()) {
                    Methods.add(writes, field.getKey(), write);
                }
            }
        }
        List<Hazard> hazards = new ArrayList<>();
        for (Map.Entry<String, List<Place>> field : writes.entrySet()) {
            new KeptPointers(this).check(field.getKey(), field.getValue(), hazards);
        }
        return hazards;
    }

    List<KeptPointers.Kept> keptPointers(Sketch method) {
        solve(method);
        Outcome outcome = outcomes.get(method);
        return outcome == null ? List.of() : outcome.pointers();
    }

    void solve(Sketch root) {
        for (CallOrder.Group<Sketch> group : order.newGroups(root)) {
            for (int pass = 0; pass < (group.recursive() ? RECURSION_PASSES : 1); pass++) {
                for (Sketch method : group.members()) {
                    try {
                        outcomes.put(method, walk(method));
                    } catch (RuntimeException | StackOverflowError | AssertionError e) {
                        notes.add(method.name + " was not checked in full because of a fault in goslice: " + e);
                    }
                }
            }
        }
    }

    private Outcome walk(Sketch method) {
        Walk walk = new Walk(method, this);
        walk.run();
        List<Hazard> hazards = new ArrayList<>(0);
        walk.inspect(() -> {
            new Races(walk, hazards).check();
            new Releases(walk, hazards).check();
            new Refills(walk, hazards).check();
            new Forks(walk, hazards).check();
            RangedDeletes.check(walk, hazards);
            RepeatedForks.check(walk, hazards);
            SharedRoom.check(walk, hazards);
            Decoders.check(walk, hazards);
            PointersIntoCopies.check(walk, hazards);
        });
        return new Outcome(Footprint.of(walk), hazards, KeptPointers.kept(walk), KeptPointers.writes(walk));
    }

    /** Null for a method of the recursion being solved that has had no pass yet. */
    @Nullable
    Footprint footprint(Sketch method) {
        Outcome outcome = outcomes.get(method);
        return outcome == null ? null : outcome.footprint();
    }

    /** Whether an append to a slice of this method may stay in its array. */
    boolean mayHaveRoom(Alias slice, Sketch method) {
        Route route = slice.route();
        if (slice.end() != Alias.End.SAME || route.parent == null) {
            boolean passedIn = slice.end() == Alias.End.SAME && route.start == Route.Start.PARAMETER;
            return passedIn ? methods.origins.mayHaveRoom(new Place(method, route.action)) : !slice.hasNoRoom();
        }
        if (route.field.startsWith("#")) {
            return !route.isElement() || route.parent.field.isEmpty() || elementsMayHaveRoom(route.parent.field);
        }
        return mayHaveRoom(route.field);
    }

    /** Whether any slice that the program puts in a field may have spare capacity. */
    public boolean mayHaveRoom(String field) {
        return methods.origins.mayHaveRoom(field);
    }

    /** The same for the slices in the map, list or slice that a field holds. */
    public boolean elementsMayHaveRoom(String field) {
        return methods.origins.elementsMayHaveRoom(field);
    }

    /** Whether every map that the program puts in a field is nil. */
    public boolean holdsOnlyNil(String field) {
        return methods.origins.holdsOnlyNil(field);
    }
}
