package dev.goslice.checker;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import dev.goslice.checker.analysis.Analysis;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.finding.Finding;
import dev.goslice.checker.finding.Severity;
import dev.goslice.checker.front.Lowering;
import dev.goslice.checker.front.SlipRemarks;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.ir.SourceFile;
import dev.goslice.checker.rules.Reports;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.summary.ClassFacts;
import dev.goslice.checker.summary.SidecarFormat;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The one analysis behind builds, the command line and the editor: classes go in one by one, findings come out. */
final class Check {
    private final List<String> notes = new ArrayList<>();
    private final List<Located> findings = new ArrayList<>();
    private final Map<String, ClassSummary> summaries = new TreeMap<>();
    private final Lowering lowering;
    private final SlipRemarks slips;
    private final Sidecars library;
    private final Options options;
    private final Summaries wanted;

    /** Which classes get a summary. */
    enum Summaries {
        NONE,
        OF_SLICE_USERS,
        ALL
    }

    /**
     * What there is beside the files that are added.
     *
     * @param known the summaries of the compilation's other classes, read only by {@link #finish}
     */
    record Context(
            Map<String, ClassSummary> known, @Nullable Resources resources) {}

    /** A finding with the tree that javac should point at. */
    record Located(Finding finding, Site site) implements Comparable<Located> {
        @Override
        public int compareTo(Located other) {
            int byFile = finding.span().file().compareTo(other.finding.span().file());
            return byFile != 0 ? byFile : Integer.compare(site.expr.start(), other.site.expr.start());
        }
    }

    Check(JavacTask task, Options options, Context context, Summaries wanted) {
        this.library = new Sidecars(context.known(), context.resources(), notes);
        this.lowering = new Lowering(task, notes);
        this.slips = new SlipRemarks(task, lowering, Rules.all());
        this.options = options;
        this.wanted = wanted;
    }

    /** Takes the class of a finished ANALYZE event. */
    void add(TaskEvent event, boolean mayBeStruct) {
        try {
            if (event.getTypeElement() != null) {
                lowering.lower(event.getCompilationUnit(), event.getTypeElement(), mayBeStruct);
                slips.add(lowering.fileOf(event.getCompilationUnit()), event.getTypeElement());
            }
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            notes.add(event.getTypeElement() + " was not checked because of a fault in goslice: " + e);
        }
    }

    void finish() {
        try {
            Analysis analysis = new Analysis(files(), library, wanted == Summaries.ALL);
            Collection<FileFacts> files = analysis.run();
            notes.addAll(analysis.notes());
            for (FileFacts file : files) {
                boolean usesRuntime = file.source().usesRuntime;
                if (usesRuntime && !options.excludes(file.source().uri())) {
                    applyRules(file);
                }
                if (wanted == Summaries.ALL || wanted == Summaries.OF_SLICE_USERS && usesRuntime) {
                    for (Map.Entry<String, ClassFacts> facts :
                            analysis.export(file).entrySet()) {
                        summaries.put(facts.getKey(), new ClassSummary(SidecarFormat.write(facts.getValue())));
                    }
                }
            }
            if (options.countLimits()) {
                notes.addAll(analysis.limits().lines());
            }
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            notes.add("checking stopped early because of a fault in goslice: " + e);
        }
        findings.sort(null);
    }

    boolean usesRuntime(CompilationUnitTree unit) {
        SourceFile file = lowering.fileOf(unit);
        return file != null && file.usesRuntime;
    }

    List<SourceFile> files() {
        return lowering.files();
    }

    List<Located> findings() {
        return Collections.unmodifiableList(findings);
    }

    List<String> notes() {
        return Collections.unmodifiableList(notes);
    }

    Map<String, ClassSummary> summaries() {
        return Collections.unmodifiableMap(summaries);
    }

    private void applyRules(FileFacts file) {
        for (Rule rule : Rules.all()) {
            Severity severity = options.severity(rule);
            if (severity != Severity.OFF) {
                Reports reports = new Reports(rule.name(), severity);
                rule.check(file, reports);
                for (Map.Entry<Site, Finding> finding : reports.findings().entrySet()) {
                    findings.add(new Located(finding.getValue(), finding.getKey()));
                }
            }
        }
    }
}
