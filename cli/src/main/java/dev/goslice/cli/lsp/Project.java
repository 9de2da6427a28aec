package dev.goslice.cli.lsp;

import dev.goslice.checker.Options;
import dev.goslice.cli.compile.ClassPath;
import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.compile.Javac;
import dev.goslice.cli.compile.Monitor;
import dev.goslice.cli.compile.Report;
import dev.goslice.cli.compile.Workspace;
import dev.goslice.cli.source.Disk;
import dev.goslice.cli.source.InputException;
import dev.goslice.cli.source.SourceFile;
import dev.goslice.cli.source.SourceFinder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;

/** The editor's folders under one set of settings: which files are in them, and which of those need checking. */
final class Project implements AutoCloseable {
    private final Folders folders;
    private final Map<Path, Document> open;
    private final Publisher publisher;
    private final Disk disk;
    private final Javac javac;
    private final Workspace workspace;

    private final Set<Path> edited = new LinkedHashSet<>();
    private final Set<Path> changedOnDisk = new LinkedHashSet<>();
    private final Set<Path> affected = new LinkedHashSet<>();
    /** Files with compile errors. They are rechecked after every change, which may supply a name that they lack. */
    private final Set<Path> withErrors = new HashSet<>();

    Project(List<Path> folders, Settings settings, Map<Path, Document> open, Publisher publisher) {
        this.folders = new Folders(folders, publisher::log);
        this.open = open;
        this.publisher = publisher;
        disk = new Disk(settings.encoding());
        Path base = folders.isEmpty() ? Path.of("").toAbsolutePath() : folders.get(0);
        javac = new Javac(ClassPath.parse(settings.classPath(), base), Options.parse(settings.checker()));
        workspace = Workspace.forEditor(javac);
    }

    void checkEverything(Monitor monitor) {
        Set<Path> paths = folders.search();
        paths.addAll(open.keySet());
        paths.addAll(publisher.files());
        // Should javac crash on the whole, each file still gets its turn.
        affected.addAll(paths);
        check(paths, monitor);
        workspace.ifSurfacesChanged(users -> {});
        workspace.weigh(Monitor.NONE);
    }

    void edited(Path path) {
        edited.add(path);
    }

    /** A file was saved or closed, or something happened to a file or folder outside the editor. */
    void touched(Path path) {
        Set<Path> files = folders.filesAt(path);
        Path real = SourceFinder.realPath(path);
        if (workspace.files().contains(real)) {
            files.add(real);
        }
        for (Path file : files) {
            (open.containsKey(file) ? affected : changedOnDisk).add(file);
        }
        edited.retainAll(open.keySet());
    }

    /** Whether someone is waiting for diagnostics on text they have typed. */
    boolean hasEdits() {
        return !edited.isEmpty();
    }

    boolean hasBacklog() {
        return !changedOnDisk.isEmpty() || !affected.isEmpty() || workspace.needsWeighing();
    }

    /** Checks the next file or files, the most pressing first. A check that is cancelled stays on the list. */
    void checkNext(Monitor monitor) {
        boolean changed = hasEdits() || !changedOnDisk.isEmpty();
        if (!changed && affected.isEmpty()) {
            affected.addAll(workspace.weigh(monitor));
            return;
        }
        Set<Path> batch = next();
        try {
            check(batch, monitor);
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            if (!(e instanceof CancellationException)) {
                markDone(batch);
            }
            throw e;
        }
        workspace.ifSurfacesChanged(users -> {
            if (changed) {
                users.addAll(open.keySet());
                users.addAll(withErrors);
            }
            users.removeAll(batch);
            affected.addAll(users);
        });
    }

    FileReport trial(SourceFile file) {
        return workspace.trial(file);
    }

    private Set<Path> next() {
        if (hasEdits()) {
            return Set.of(edited.iterator().next());
        }
        if (!changedOnDisk.isEmpty()) {
            return new LinkedHashSet<>(changedOnDisk);
        }
        return workspace.cycleOf(affected.stream()
                .filter(open::containsKey)
                .findFirst()
                .orElse(affected.iterator().next()));
    }

    private void check(Set<Path> paths, Monitor monitor) {
        Report report = workspace.check(read(paths), monitor);
        markDone(paths);
        report.notes().forEach(publisher::log);
        report.failures().forEach(publisher::log);
        for (FileReport file : report.files()) {
            if (!file.errors().isEmpty()) {
                withErrors.add(file.file().path());
            }
            Path path = file.file().path();
            publisher.publish(file, open.get(path), folders.spellingOf(path));
        }
    }

    private void markDone(Set<Path> paths) {
        List.of(edited, changedOnDisk, affected, withErrors).forEach(list -> paths.forEach(list::remove));
    }

    /** The current text of each file. Those that have left the project are forgotten. */
    private List<SourceFile> read(Collection<Path> paths) {
        List<SourceFile> files = new ArrayList<>();
        for (Path path : paths) {
            try {
                if (open.containsKey(path)) {
                    files.add(open.get(path).file());
                    continue;
                }
                if (folders.hold(path)) {
                    files.add(disk.read(path));
                    continue;
                }
            } catch (InputException e) {
                publisher.log(e);
            }
            workspace.remove(path);
            publisher.withdraw(path);
        }
        return files;
    }

    @Override
    public void close() {
        javac.close();
    }
}
