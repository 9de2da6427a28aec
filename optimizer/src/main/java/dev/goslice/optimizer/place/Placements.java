package dev.goslice.optimizer.place;

import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.Classes;
import dev.goslice.optimizer.decode.Versions;
import dev.goslice.optimizer.escape.EscapeAnalysis;
import dev.goslice.optimizer.escape.Recursion;
import dev.goslice.optimizer.inline.Inliner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Places the conversions and appends of some methods for every version of Go. */
public final class Placements {
    /**
     * One escape analysis. It is run for one version of Go, and also serves every version that would decide the same.
     */
    final class Run {
        private final EscapeAnalysis analysis;
        private final int minor;
        private final Map<Layout, FramePlan> plans = new HashMap<>();

        private Run(int minor) {
            this.minor = minor;
            analysis = new EscapeAnalysis(classes, inliner, recursion, minor);
        }

        boolean placesAppends() {
            return minor >= Versions.APPEND_BUFFER;
        }

        /** The plan of a method where it is not inlined. */
        FramePlan planOf(Layout layout) {
            FramePlan plan = plans.get(layout);
            if (plan == null) {
                plan = new FramePlan(analysis.flowsOf(layout.body), layout, this);
                plans.put(layout, plan);
            }
            return plan;
        }
    }

    private final Classes classes;
    private final Inliner inliner;
    private final Recursion recursion;
    private final Layout.Cache layouts;
    private final List<MethodPlacement> methods = new ArrayList<>();

    public Placements(Classes classes, boolean inline) {
        this.classes = classes;
        inliner = new Inliner(classes, inline);
        recursion = new Recursion(classes);
        layouts = new Layout.Cache(classes, inliner, recursion);
    }

    /** Adds a method to be placed. The result is complete only after {@link #solve}. */
    public MethodPlacement add(Body body) {
        Layout layout = layouts.of(body);
        MethodPlacement method = new MethodPlacement(layout, inliner);
        if (!layout.sites.isEmpty()) {
            methods.add(method);
        }
        return method;
    }

    /** Solves for the newest Go, then for each older one that may place something differently. */
    public void solve() {
        for (int open = Versions.ALL; open != 0; ) {
            Run run = new Run(Versions.newest(open));
            Map<MethodPlacement, FramePlan> plans = new LinkedHashMap<>();
            for (MethodPlacement method : methods) {
                if (run.placesAppends() || method.layout.hasConversions) {
                    plans.put(method, run.planOf(method.layout));
                }
            }
            run.analysis.graph.solve();
            int versions = open & run.analysis.versions();
            for (Map.Entry<MethodPlacement, FramePlan> plan : plans.entrySet()) {
                plan.getKey().take(plan.getValue(), versions);
            }
            open &= ~versions;
        }
    }
}
