package dev.goslice.optimizer.place;

import static java.util.Objects.requireNonNull;

import dev.goslice.optimizer.decode.Variable;
import dev.goslice.optimizer.decode.Versions;
import dev.goslice.optimizer.escape.FlowGraph;
import dev.goslice.optimizer.escape.LocalValues;
import dev.goslice.optimizer.escape.Location;
import dev.goslice.optimizer.escape.MethodFlows;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The placement of everything in one frame, and in the frames that are inlined into it, by one analysis. */
final class FramePlan {
    final MethodFlows frame;
    final Layout layout;
    final Map<Site, Conversion> conversions = new IdentityHashMap<>(2);
    final Map<Site, FramePlan> inlined = new IdentityHashMap<>(2);

    /** For each inlined call, the plan that the callee follows when its caller hands it none. */
    private final Map<Site, FramePlan> unaided = new IdentityHashMap<>(2);

    private final List<MovedSlice> movedSlices = new ArrayList<>(0);

    /** Marks the locations that the plan depends on. The analysis must be solved before any other method is called. */
    FramePlan(MethodFlows frame, Layout layout, Placements.Run run) {
        this.frame = frame;
        this.layout = layout;
        FlowGraph graph = frame.analysis.graph;
        boolean appends = false;
        for (Site site : layout.sites) {
            MethodFlows callee =
                    site.isPassedLambda() ? frame.onlyFrameOf(site.value()) : frame.inlinedAt(site.value());
            if (site.callee() != null && callee != null) {
                inlined.put(site, new FramePlan(callee, site.callee(), run));
                unaided.put(site, run.planOf(site.callee()));
            } else if (site.kind() == Site.Kind.CONVERSION) {
                conversions.put(site, Conversion.of(site.value(), frame));
                graph.markRelevant(storageOf(site));
            } else if (site.callee() == null && run.placesAppends()) {
                graph.markRelevant(storageOf(site));
                appends = true;
            }
        }
        for (Variable variable : appends ? layout.body.variables() : List.<Variable>of()) {
            MovedSlice moved = MovedSlice.of(variable, frame);
            if (moved != null) {
                movedSlices.add(moved);
            }
        }
    }

    Location storageOf(Site site) {
        return requireNonNull(frame.storageOf(site.value()));
    }

    /** The variable that an append builds and that Go 1.26 then moves to the heap, or null. */
    @Nullable
    MovedSlice movedSliceOf(Site append) {
        for (MovedSlice moved : movedSlices) {
            if (moved.appends.contains(append.value()) && moved.exit() != null) {
                return moved;
            }
        }
        return null;
    }

    /** The plan for one of the versions that the analysis holds for. */
    long[] plan(int minor) {
        return plan(minor, new HashSet<>());
    }

    /** Go gives a variable one buffer, at the first append to it that may have one. */
    private long[] plan(int minor, Set<Object> served) {
        long[] plan = new long[layout.words];
        for (Site site : layout.sites) {
            if (site.word() != Site.ALWAYS_HEAP) {
                long share = switch (site.kind()) {
                    case CONVERSION -> requireNonNull(conversions.get(site)).mode(minor);
                    case CALL -> calleePlan(site, minor, served);
                    case APPEND, LIBRARY_APPEND -> appendMode(site, minor, served);
                };
                plan[site.word()] |= share << site.shift();
            }
        }
        return plan;
    }

    private int appendMode(Site site, int minor, Set<Object> served) {
        if (minor < Versions.APPEND_BUFFER) {
            return Mode.HEAP;
        }
        MovedSlice moved = minor >= Versions.MOVED_TO_HEAP ? movedSliceOf(site) : null;
        if (moved != null && moved.isCapacityUsed()) {
            return Mode.STEPS;
        } else if (moved == null && storageOf(site).escape() != null) {
            return Mode.HEAP;
        }
        if (site.kind() == Site.Kind.APPEND) {
            Object variable = LocalValues.identity(site.value().operands[0], frame);
            Object key = variable instanceof Variable ? List.of(frame, variable) : variable;
            if (LocalValues.isUpdatedInMemory(site.value(), frame) || key != null && !served.add(key)) {
                return Mode.HEAP;
            }
        }
        return moved == null ? Mode.BUFFER : Mode.BUFFER_THEN_MOVED;
    }

    /** The plan to hand to an inlined callee, or 0 if it would do the same by itself. */
    private long calleePlan(Site site, int minor, Set<Object> served) {
        FramePlan callee = inlined.get(site);
        if (callee == null) {
            return 0;
        }
        long plan = callee.plan(minor, served)[0];
        boolean sharesBuffers = plan != 0
                && callee.layout.hasAppends
                && minor >= Versions.APPEND_BUFFER
                && (frame.loopDepthOf(site.value()) > 1 || site.isPassedLambda());
        boolean same =
                !sharesBuffers && plan == requireNonNull(unaided.get(site)).plan(minor)[0];
        return same ? 0 : plan | Layout.FROM_CALLER;
    }
}
