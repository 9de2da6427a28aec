package dev.goslice.optimizer;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plans, solves and edits some of a compilation's classes, in memory. It shares no parsed code with another batch. */
final class Batch {
    private final Classes classes;
    private final HookCalls hooks;
    private final Map<Path, ClassPlan> plans = new LinkedHashMap<>();
    private final Outcome outcome = new Outcome();

    Batch(ClassLookup lookup, HookCalls hooks) {
        this.classes = new Classes(lookup);
        this.hooks = hooks;
    }

    /** A class that needs work. */
    record Job(String name, Path path) {}

    void plan(List<Job> jobs, boolean reuseHeaders) {
        EscapeAnalysis analysis = new EscapeAnalysis(classes, Versions.LAST);
        List<Conversion> conversions = new ArrayList<>();
        for (Job job : jobs) {
            try {
                ClassPlan plan = new ClassPlan(requireNonNull(classes.file(job.name())), analysis, reuseHeaders);
                plans.put(job.path(), plan);
                conversions.addAll(plan.conversions);
            } catch (RuntimeException e) {
                outcome.leaveAlone(job.path(), e);
            }
        }
        try {
            solve(analysis, conversions);
        } catch (RuntimeException e) {
            for (Path path : plans.keySet()) {
                outcome.leaveAlone(path, e);
            }
            plans.clear();
        }
    }

    /** Carries out the plans. It looks up no class, so another thread may call it. */
    Outcome edit(@Nullable Report report) {
        for (Map.Entry<Path, ClassPlan> plan : plans.entrySet()) {
            try {
                byte[] bytes = plan.getValue().apply(hooks, report);
                if (bytes != null) {
                    outcome.rewritten.put(plan.getKey(), bytes);
                }
            } catch (RuntimeException e) {
                outcome.leaveAlone(plan.getKey(), e);
            }
        }
        return outcome;
    }

    /** Solves for the newest Go, then for each older one that may place one of the conversions differently. */
    private void solve(EscapeAnalysis newest, List<Conversion> conversions) {
        EscapeAnalysis analysis = newest;
        while (true) {
            analysis.graph.solve();
            for (Conversion conversion : conversions) {
                conversion.takeAnswer(analysis);
            }
            if (conversions.isEmpty() || analysis.holdsSince() == Versions.OLDEST) {
                return;
            }
            analysis = new EscapeAnalysis(classes, analysis.holdsSince() - 1);
            for (Conversion conversion : conversions) {
                conversion.ask(analysis);
            }
        }
    }
}
