package dev.goslice.optimizer;

import static java.util.Objects.requireNonNull;

import dev.goslice.optimizer.decode.ClassFile;
import dev.goslice.optimizer.decode.Classes;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.emit.HookCalls;
import dev.goslice.optimizer.emit.Report;
import dev.goslice.optimizer.place.Placements;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One run over the classes of a compilation: reads them, and works through those that need it in batches. */
final class Pass {
    // Working in batches keeps little code in memory. A callee is analysed again in each, so they grow with the build.
    private static final int SMALLEST_BATCH = 12;
    private static final int BATCHES = 32;

    /** A class that needs work. */
    record Job(String name, Path path) {}

    private final ClassLookup libraries;
    private final Optimizer.Settings settings;
    private final Report report;
    private final Map<String, byte @Nullable []> contents = new HashMap<>();
    private final Set<String> ownPackages = new HashSet<>();
    private final Outcome outcome;

    /** A run that is asked for a report changes no file. */
    Pass(ClassLookup libraries, Optimizer.Settings settings, Report report) {
        this.libraries = libraries;
        this.settings = settings;
        this.report = report;
        outcome = new Outcome(!report.isWanted());
    }

    /** Gives the notes. */
    List<String> run(List<Path> classFiles) {
        List<Job> jobs = read(classFiles);
        HookCalls hooks = jobs.isEmpty() ? null : fittingHooks();
        int size = Math.max(SMALLEST_BATCH, jobs.size() / BATCHES);
        for (int done = 0; hooks != null && done < jobs.size(); done += size) {
            rewrite(jobs.subList(done, Math.min(done + size, jobs.size())), hooks);
        }
        return outcome.notes;
    }

    private List<Job> read(List<Path> classFiles) {
        List<Job> jobs = new ArrayList<>();
        // In this order the classes of a nest, and of a package, tend to share a batch.
        for (Path path : new TreeSet<>(classFiles)) {
            try {
                byte[] bytes = Files.readAllBytes(path);
                ClassFile file = new ClassFile(bytes);
                contents.put(file.name(), bytes);
                ownPackages.add(Classes.packageOf(file.name()));
                if (file.mentionsRuntime() && !file.isRewritten()) {
                    jobs.add(new Job(file.name(), path));
                }
            } catch (IOException | RuntimeException e) {
                outcome.leaveAlone(path, e);
            }
        }
        return jobs;
    }

    /** Every class is planned before any is edited, as plans read each other's code. */
    private void rewrite(List<Job> batch, HookCalls hooks) {
        List<ClassPlan> plans = new ArrayList<>();
        try {
            Classes classes = new Classes(this::find, ownPackages, settings.declarations());
            Placements placements = new Placements(classes, settings.inline());
            for (Job job : batch) {
                plans.add(new ClassPlan(requireNonNull(classes.file(job.name())), classes, placements, settings));
            }
            placements.solve();
        } catch (RuntimeException e) {
            planOneByOne(batch, hooks, e);
            return;
        }
        for (int i = 0; i < batch.size(); i++) {
            try {
                outcome.save(batch.get(i).path(), plans.get(i).apply(hooks, report));
            } catch (IOException | RuntimeException e) {
                outcome.leaveAlone(batch.get(i).path(), e);
            }
        }
    }

    /** A class that cannot be planned must not cost the others their placement. */
    private void planOneByOne(List<Job> batch, HookCalls hooks, RuntimeException cause) {
        if (batch.size() == 1) {
            outcome.leaveAlone(batch.get(0).path(), cause);
            return;
        }
        for (Job job : batch) {
            rewrite(List.of(job), hooks);
        }
    }

    private byte @Nullable [] find(String internalName) {
        if (!contents.containsKey(internalName)) {
            contents.put(internalName, libraries.find(internalName));
        }
        return contents.get(internalName);
    }

    /** Null, with a note, if there is no runtime to rewrite for. */
    private @Nullable HookCalls fittingHooks() {
        byte[] bytes = find(RuntimeTypes.HOOKS);
        HookCalls hooks = bytes == null ? null : new HookCalls(new ClassFile(bytes).outline());
        if (hooks != null && hooks.protocol() == HookCalls.PROTOCOL) {
            return hooks;
        }
        String problem = hooks == null
                ? "its class dev.goslice.Hooks was not found"
                : "it is " + (hooks.protocol() < HookCalls.PROTOCOL ? "older" : "newer") + " than the checker";
        outcome.notes.add("goslice-runtime does not fit this goslice-checker: " + problem
                + ". No class was rewritten, so capacities may differ from Go's; use the same version of both");
        return null;
    }
}
