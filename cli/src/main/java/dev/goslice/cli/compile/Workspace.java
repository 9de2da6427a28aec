package dev.goslice.cli.compile;

import static java.util.Objects.requireNonNull;

import dev.goslice.checker.CheckSession;
import dev.goslice.checker.ClassSummary;
import dev.goslice.cli.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Files that have been checked, remembered by their outlines and summaries, so that any of them can be checked again
 * without the others. Not thread-safe.
 */
public final class Workspace {
    /** The part of a file on which findings in other files can depend. */
    private record Surface(Outline outline, Map<String, ClassSummary> summaries) {
        /** The file's own classes, and the supertypes through which its methods can be called. */
        Set<String> entrances() {
            Set<String> classes = new HashSet<>(outline.classes());
            summaries.values().forEach(summary -> classes.addAll(summary.overriddenClasses()));
            return classes;
        }

        boolean servesCallersLike(Surface other) {
            return outline.equals(other.outline)
                    && summaries.keySet().equals(other.summaries.keySet())
                    && summaries.entrySet().stream()
                            .allMatch(own -> own.getValue()
                                    .servesCallersLike(requireNonNull(other.summaries.get(own.getKey()))));
        }
    }

    private final Javac javac;
    private final boolean followsDependencies;
    private final Map<Path, Surface> surfaces = new HashMap<>();
    private final Dependencies dependencies = new Dependencies();
    private final Set<String> changedClasses = new HashSet<>();

    /** Each class's verdicts as of the last {@link #weigh}. They need weighing again once any surface changes. */
    private Map<String, Set<String>> verdicts = Map.of();

    private boolean needsWeighing;

    private Workspace(Javac javac, boolean followsDependencies) {
        this.javac = javac;
        this.followsDependencies = followsDependencies;
    }

    /** A workspace for a single command. It saves time by not tracking which files use which. */
    public static Workspace forCommand(Javac javac) {
        return new Workspace(javac, false);
    }

    public static Workspace forEditor(Javac javac) {
        return new Workspace(javac, true);
    }

    /** Checks files, which take the place of any earlier versions. */
    public Report check(Collection<SourceFile> files, Monitor monitor) {
        if (files.isEmpty()) {
            return new Report(List.of(), List.of(), List.of());
        }
        Compilation whole = new Compilation(javac, files, monitor);
        for (SourceFile file : files) {
            Outline outline = whole.outline(file.path());
            if (surfaces.putIfAbsent(file.path(), new Surface(outline, Map.of())) == null) {
                changedClasses.addAll(outline.classes());
            }
        }
        List<List<SourceFile>> batches = Batches.of(files, whole::outline);
        if (batches.size() == 1) {
            return checkAndRemember(whole, files);
        }
        Report all = new Report(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (List<SourceFile> batch : batches) {
            int done = all.files().size();
            Monitor overall = (started, inBatch) -> monitor.progress(done + started, files.size());
            Report report = checkAndRemember(new Compilation(javac, batch, overall), batch);
            all.files().addAll(report.files());
            all.notes().addAll(report.notes());
            all.failures().addAll(report.failures());
        }
        return all;
    }

    /** What a check would say of this version of a file. Nothing is remembered. */
    public FileReport trial(SourceFile file) {
        Compilation compilation = new Compilation(javac, List.of(file), Monitor.NONE);
        return compilation
                .check(surroundings(compilation, List.of(file)))
                .files()
                .get(0);
    }

    public Set<Path> files() {
        return Collections.unmodifiableSet(surfaces.keySet());
    }

    public void remove(Path path) {
        Surface old = surfaces.remove(path);
        if (old != null) {
            changedClasses.addAll(
                    followsDependencies ? old.entrances() : old.outline().classes());
            needsWeighing = true;
        }
        dependencies.forget(path);
    }

    /** If the surface of any file has changed since the last call, passes on the files that use what changed. */
    public void ifSurfacesChanged(Consumer<Set<Path>> action) {
        if (!changedClasses.isEmpty()) {
            Set<Path> users = dependencies.usersOf(changedClasses);
            changedClasses.clear();
            action.accept(users);
        }
    }

    public boolean needsWeighing() {
        return needsWeighing;
    }

    /**
     * Reruns the whole-program analysis on the summaries alone, without javac. Returns the files whose findings may
     * have changed because their callers, or other writers of their fields, have changed.
     */
    public Set<Path> weigh(Monitor monitor) {
        Map<String, ClassSummary> all = new HashMap<>();
        surfaces.values().forEach(surface -> all.putAll(surface.summaries()));
        Map<String, Set<String>> now = CheckSession.verdicts(all, javac.libraries(), () -> monitor.progress(0, 1));
        Set<String> changed = new HashSet<>(now.keySet());
        changed.addAll(verdicts.keySet());
        changed.removeIf(name -> Objects.equals(now.get(name), verdicts.get(name)));
        verdicts = now;
        needsWeighing = false;
        Set<Path> files = dependencies.usersOf(changed);
        surfaces.forEach((path, surface) -> {
            if (!Collections.disjoint(surface.outline().classes(), changed)) {
                files.add(path);
            }
        });
        return files;
    }

    /** The file and those in a dependency cycle with it. Their summaries are exact only when solved together. */
    public Set<Path> cycleOf(Path path) {
        return dependencies.cycleOf(path);
    }

    private Report checkAndRemember(Compilation compilation, Collection<SourceFile> files) {
        Report report = compilation.check(surroundings(compilation, files));
        for (SourceFile file : files) {
            Path path = file.path();
            Surface surface = new Surface(compilation.outline(path), compilation.summaries(path));
            Surface old = requireNonNull(surfaces.put(path, surface));
            if (!followsDependencies) {
                continue;
            }
            needsWeighing |= !surface.equals(old);
            if (!surface.servesCallersLike(old)) {
                changedClasses.addAll(old.entrances());
                changedClasses.addAll(surface.entrances());
            }
            dependencies.record(path, surface.entrances(), compilation);
        }
        return report;
    }

    /** The other files' classes; of several with one name, the one that lies nearest to the files being checked. */
    private Surroundings surroundings(Compilation compilation, Collection<SourceFile> files) {
        Set<Path> paths = new LinkedHashSet<>();
        files.forEach(file -> paths.add(file.path()));
        Path origin = paths.iterator().next();
        Map<String, Path> homes = new HashMap<>();
        surfaces.forEach((path, surface) -> {
            if (!paths.contains(path)) {
                for (String name : surface.outline().classes()) {
                    homes.merge(name, path, (one, other) -> nearer(origin, one, other));
                }
            }
        });
        paths.forEach(path -> compilation.outline(path).classes().forEach(homes::remove));
        Surroundings surroundings = new Surroundings();
        homes.forEach((name, path) -> {
            Surface surface = requireNonNull(surfaces.get(path));
            surroundings.add(new Surroundings.Stub(name, surface.outline()), surface.summaries());
        });
        return surroundings;
    }

    private static Path nearer(Path origin, Path one, Path other) {
        for (Path folder = origin.getParent(); folder != null; folder = folder.getParent()) {
            if (one.startsWith(folder) != other.startsWith(folder)) {
                return one.startsWith(folder) ? one : other;
            }
        }
        return one.compareTo(other) < 0 ? one : other;
    }
}
