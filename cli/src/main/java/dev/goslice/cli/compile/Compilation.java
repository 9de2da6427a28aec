package dev.goslice.cli.compile;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.Trees;
import dev.goslice.checker.CheckResult;
import dev.goslice.checker.CheckSession;
import dev.goslice.checker.ClassSummary;
import dev.goslice.checker.finding.Finding;
import dev.goslice.cli.source.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** One run of javac, taken a step at a time: the constructor parses, then {@link #check}, then {@link #generate}. */
final class Compilation {
    private final Javac javac;
    private final StandardJavaFileManager libraries;
    private final StubFileManager fileManager;
    private final JavacTask task;
    private final CheckSession session;
    private final Map<String, ClassSummary> known = new HashMap<>();
    private final Map<URI, SourceFile> files = new LinkedHashMap<>();
    private final Map<Path, CompilationUnitTree> trees = new HashMap<>();
    private final Map<Path, Outline> outlines = new HashMap<>();
    private final Map<URI, List<CompileError>> errors = new HashMap<>();
    private final List<String> failures = new ArrayList<>();
    private List<Finding> findings = List.of();
    private List<String> notes = List.of();
    private Map<String, ClassSummary> summaries = Map.of();

    Compilation(Javac javac, Collection<SourceFile> sources, Monitor monitor) {
        this.javac = javac;
        List<SourceObject> objects = new ArrayList<>();
        for (SourceFile source : sources) {
            SourceObject object = new SourceObject(source.path().toUri(), source.code());
            objects.add(object);
            files.put(object.toUri(), source);
        }
        libraries = javac.libraries();
        failures.addAll(javac.damagedJars());
        fileManager = new StubFileManager(libraries);
        task = javac.newTask(fileManager, this::record, objects);
        // Attach before parsing, which starts javac's plugins: the checker's plugin stands down if it finds a session.
        session = CheckSession.attach(task, javac.options(), known);
        session.checkOnly(files::containsKey);
        session.readSidecarsFrom(libraries);
        task.addTaskListener(reportingTo(monitor));
        for (CompilationUnitTree tree : step(task::parse)) {
            SourceFile file = requireNonNull(files.get(tree.getSourceFile().toUri()));
            trees.put(file.path(), tree);
            outlines.put(file.path(), Outline.of(tree, file.code(), trees().getSourcePositions()));
        }
    }

    Outline outline(Path path) {
        return requireNonNull(outlines.get(path));
    }

    CompilationUnitTree tree(Path path) {
        return requireNonNull(trees.get(path));
    }

    Trees trees() {
        return Trees.instance(task);
    }

    Report check(Surroundings surroundings) {
        fileManager.offer(surroundings);
        known.putAll(surroundings.summaries());
        step(task::analyze);
        CheckResult result = session.finish();
        findings = result.findings();
        notes = result.notes();
        summaries = result.summaries();
        return report();
    }

    /** The summaries of a checked file's classes, by class name. */
    Map<String, ClassSummary> summaries(Path path) {
        Map<String, ClassSummary> own = new HashMap<>();
        for (String name : outline(path).classes()) {
            if (summaries.containsKey(name)) {
                own.put(name, summaries.get(name));
            }
        }
        return own;
    }

    /** Writes the class files. A few errors, such as a method that is too large, show only in {@link #report} after this. */
    List<Path> generate(Path folder) {
        List<Path> classFiles = new ArrayList<>();
        for (JavaFileObject classFile : step(() -> {
            libraries.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(folder));
            return task.generate();
        })) {
            classFiles.add(Path.of(classFile.toUri()));
        }
        return classFiles;
    }

    Report report() {
        Map<URI, List<Finding>> byFile = new HashMap<>();
        for (Finding finding : findings) {
            byFile.computeIfAbsent(finding.span().file(), key -> new ArrayList<>())
                    .add(finding);
        }
        List<FileReport> reports = new ArrayList<>();
        files.forEach((uri, file) -> reports.add(new FileReport(
                file,
                sorted(
                        byFile.getOrDefault(uri, List.of()),
                        Comparator.comparing(f -> f.span().start())),
                sorted(errors.getOrDefault(uri, List.of()), Comparator.comparing(CompileError::offset)))));
        return new Report(reports, notes, List.copyOf(failures));
    }

    private static <T> List<T> sorted(List<T> items, Comparator<T> order) {
        return items.stream().sorted(order).toList();
    }

    private void record(Diagnostic<? extends JavaFileObject> diagnostic) {
        if (diagnostic.getKind() != Diagnostic.Kind.ERROR) {
            return;
        }
        JavaFileObject source = diagnostic.getSource();
        if (source == null) {
            failures.add(diagnostic.getMessage(Locale.ROOT));
        } else if (files.containsKey(source.toUri())) {
            errors.computeIfAbsent(source.toUri(), key -> new ArrayList<>())
                    .add(new CompileError(
                            (int) Math.max(0, diagnostic.getPosition()), diagnostic.getMessage(Locale.ROOT)));
        }
    }

    private TaskListener reportingTo(Monitor monitor) {
        Set<URI> started = new HashSet<>();
        return new TaskListener() {
            @Override
            public void started(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.ANALYZE
                        && files.containsKey(event.getSourceFile().toUri())) {
                    started.add(event.getSourceFile().toUri());
                }
                monitor.progress(started.size(), files.size());
            }
        };
    }

    private interface Step<T> {
        T run() throws IOException;
    }

    private static <T> T step(Step<T> step) {
        try {
            return step.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (RuntimeException e) {
            // javac wraps whatever a listener throws.
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof CancellationException cancellation) {
                    throw cancellation;
                }
            }
            throw e;
        }
    }
}
