package dev.goslice.checker;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.Trees;
import dev.goslice.checker.finding.Finding;
import dev.goslice.checker.finding.Severity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Follows a build. It reports as soon as the last class is attributed, which is before that class is written, so a
 * finding that fails the build leaves the output incomplete and the next incremental run fails too.
 */
final class BuildListener implements TaskListener {
    private final JavacTask task;
    private final Map<String, String> settings;
    private final @Nullable BuildOutput output;
    private final PendingFiles pending = new PendingFiles();
    private Options options = Options.DEFAULTS;
    private @Nullable CompilationUnitTree firstUnit;
    private @Nullable Check check;
    private @Nullable Trees trees;
    private boolean importsRuntime;
    private boolean reported;
    private boolean processorsRan;

    /** The plugin has no output. */
    BuildListener(JavacTask task, Map<String, String> settings, @Nullable BuildOutput output) {
        this.task = task;
        this.settings = new HashMap<>(settings);
        this.output = output;
    }

    @Override
    public void finished(TaskEvent event) {
        switch (event.getKind()) {
            case ENTER -> entered(event.getCompilationUnit());
            case ANNOTATION_PROCESSING_ROUND -> processorsRan = true;
            case ANALYZE -> attributed(event);
            case GENERATE -> {
                if (check != null && output != null) {
                    output.generated(event);
                }
            }
            case COMPILATION -> ended();
            default -> {}
        }
    }

    private void entered(CompilationUnitTree unit) {
        if (!pending.add(unit, trees())) {
            return;
        }
        for (ImportTree declaration : unit.getImports()) {
            Tree name = declaration.getQualifiedIdentifier();
            while (!importsRuntime && name instanceof MemberSelectTree select) {
                importsRuntime = select.getIdentifier().contentEquals("goslice");
                name = select.getExpression();
            }
        }
    }

    private void attributed(TaskEvent event) {
        if (firstUnit == null) {
            firstUnit = event.getCompilationUnit();
            start();
        }
        if (check == null || reported) {
            return;
        }
        check.add(event, importsRuntime);
        if (output != null && options.optimize() && check.usesRuntime(event.getCompilationUnit())) {
            output.attributed(event, task, trees());
        }
        if (event.getTypeElement() == null || !pending.completes(event.getCompilationUnit(), event.getTypeElement())) {
            return;
        }
        if (pending.classes().isEmpty()) {
            report(check);
        }
    }

    /** Asking for the instance goes through reflection each time, and javac is not ready for it when a plugin starts. */
    private Trees trees() {
        trees = trees == null ? Trees.instance(task) : trees;
        return trees;
    }

    private void start() {
        if (output == null && TaskClaim.release(task)) {
            return;
        }
        String arguments = TaskClaim.takeArguments(task);
        for (String argument : arguments == null ? new String[0] : arguments.split(" ")) {
            String[] nameAndValue = argument.split("=", 2);
            settings.put(nameAndValue[0], nameAndValue.length == 2 ? nameAndValue[1] : "");
        }
        try {
            options = Options.parse(settings);
        } catch (IllegalArgumentException e) {
            print(Diagnostic.Kind.ERROR, String.valueOf(e.getMessage()));
            return;
        }
        if (task.getElements().getTypeElement("dev.goslice.GoSlice") != null) {
            check = new Check(
                    task,
                    options,
                    new Check.Context(Map.of(), output),
                    output == null ? Check.Summaries.NONE : Check.Summaries.OF_SLICE_USERS);
        }
    }

    private void report(Check finished) {
        reported = true;
        if (finished.files().isEmpty()) {
            return;
        }
        finished.finish();
        if (output == null && options.optimize()) {
            MissingProcessor.report(trees(), finished.files(), processorsRan);
        }
        for (Check.Located located : finished.findings()) {
            Finding finding = located.finding();
            // Plain warnings are hidden by -nowarn, which Maven passes by default.
            Diagnostic.Kind kind =
                    finding.severity() == Severity.ERROR ? Diagnostic.Kind.ERROR : Diagnostic.Kind.MANDATORY_WARNING;
            trees().printMessage(
                            kind,
                            "[" + finding.rule() + "] " + finding.message(),
                            located.site().tree,
                            located.site().file().unit);
        }
    }

    private void ended() {
        TaskClaim.release(task);
        TaskClaim.takeArguments(task);
        if (check == null) {
            return;
        }
        if (!reported) {
            report(check);
        }
        List<String> notes = new ArrayList<>(check.notes());
        if (output != null) {
            notes.addAll(output.complete(check, options));
        }
        for (String note : notes) {
            print(Diagnostic.Kind.NOTE, "[goslice] " + note);
        }
    }

    private void print(Diagnostic.Kind kind, String message) {
        if (output != null) {
            output.print(kind, message);
        } else {
            trees().printMessage(kind, message, firstUnit, firstUnit);
        }
    }
}
