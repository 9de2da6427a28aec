package dev.goslice.checker;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import dev.goslice.checker.analysis.Analysis;
import dev.goslice.checker.analysis.Library;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Checks a compilation that a tool runs itself. It prints nothing, writes nothing and rewrites no class. */
public final class CheckSession {
    private final JavacTask task;
    private final Options options;
    private final Map<String, ClassSummary> known;
    private @Nullable Check check;
    private @Nullable Resources resources;
    private @Nullable Predicate<URI> checked;

    private CheckSession(JavacTask task, Options options, Map<String, ClassSummary> known) {
        this.task = task;
        this.options = options;
        this.known = known;
    }

    /**
     * Starts following a task that has not run yet, and keeps the plugin out of it. To check code whose declarations
     * have errors, give the task {@code -XDshould-stop.ifError=FLOW}, as javac's command line does.
     *
     * @param known the summaries of the other classes of the same compilation, by top-level class
     */
    public static CheckSession attach(JavacTask task, Options options, Map<String, ClassSummary> known) {
        CheckSession session = new CheckSession(task, options, known);
        TaskClaim.claim(task);
        task.addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.ANALYZE) {
                    session.add(event);
                }
            }
        });
        return session;
    }

    /** Leaves out the other files that javac attributes; calls into them use the known summaries. */
    public void checkOnly(Predicate<URI> files) {
        checked = files;
    }

    /** Looks for the summaries of other classes on a file manager's class path. Call before the task runs. */
    public void readSidecarsFrom(JavaFileManager files) {
        resources = classPathOf(files);
    }

    /**
     * What the classes of one compilation say about each of them, which needs no compiler. When this changes for a
     * class, its file and the files that use it have to be checked again, although their callees are the same.
     *
     * @param progress is run now and then, and may throw to stop the work
     */
    public static Map<String, Set<String>> verdicts(
            Map<String, ClassSummary> compilation, JavaFileManager libraries, Runnable progress) {
        Library library = new Sidecars(compilation, classPathOf(libraries), new ArrayList<>());
        return new Analysis(List.of(), library, true).verdicts(progress);
    }

    private static Resources classPathOf(JavaFileManager files) {
        return new Resources() {
            @Override
            public byte @Nullable [] read(String binaryName, String extension) throws IOException {
                FileObject file =
                        files.getFileForInput(StandardLocation.CLASS_PATH, "", Resources.path(binaryName, extension));
                try (InputStream content = file == null ? null : file.openInputStream()) {
                    return content == null ? null : content.readAllBytes();
                }
            }
        };
    }

    /** Analyses the classes that the task has attributed. */
    public CheckResult finish() {
        TaskClaim.release(task);
        if (check == null) {
            return new CheckResult(List.of(), List.of(), Map.of());
        }
        check.finish();
        return new CheckResult(
                check.findings().stream().map(Check.Located::finding).toList(), check.notes(), check.summaries());
    }

    private void add(TaskEvent event) {
        if (checked == null || checked.test(event.getSourceFile().toUri())) {
            if (check == null) {
                check = new Check(task, options, new Check.Context(known, resources), Check.Summaries.ALL);
            }
            check.add(event, true);
        }
    }
}
