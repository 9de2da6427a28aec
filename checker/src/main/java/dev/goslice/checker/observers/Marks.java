package dev.goslice.checker.observers;

import dev.goslice.checker.ir.Site;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.summary.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a method's observers tell those of its callers about its splices, by the flags of {@link Step}. */
final class Marks {
    private final Map<Site, Integer> flags = new HashMap<>();

    void add(Site site, int flag) {
        flags.put(site, flags.getOrDefault(site, 0) | flag);
    }

    List<Trace> applyTo(List<Trace> traces) {
        if (flags.isEmpty()) {
            return traces;
        }
        List<Trace> marked = new ArrayList<>();
        for (Trace trace : traces) {
            List<Step> steps = new ArrayList<>();
            for (Step step : trace.steps()) {
                steps.add(marked(step));
            }
            marked.add(new Trace(steps, trace.result()));
        }
        return marked;
    }

    private Step marked(Step step) {
        Site site = step.site();
        if (site == null || step.kind() != Step.Kind.SPLICE && step.kind() != Step.Kind.GROW) {
            return step;
        }
        int marks = flags.getOrDefault(site, 0);
        // A fork belongs to the first method that lets its result out, and not to the helper that appends for it.
        boolean owns = (marks & Step.FORK) != 0 && !step.has(Step.FORK);
        return new Step(
                step.kind(),
                step.operands(),
                owns ? site.anchor() : step.name(),
                step.number() | marks,
                site,
                owns ? site : step.origin(),
                step.capture());
    }
}
