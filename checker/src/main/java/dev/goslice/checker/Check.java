package dev.goslice.checker;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import dev.goslice.checker.analysis.Analysis;
import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.finding.Finding;
import dev.goslice.checker.finding.Severity;
import dev.goslice.checker.front.Lowering;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.ir.SourceFile;
import dev.goslice.checker.rules.Reports;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.summary.ClassFacts;
import dev.goslice.checker.summary.SidecarFormat;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The one analysis behind builds, the command line and the editor: classes go in one by one, findings come out. */
final class Check {
    final List<String> notes = new ArrayList<>();
    final List<Located> findings = new ArrayList<>();
    final Map<String, ClassSummary> summaries = new TreeMap<>();

    private final Lowering lowering;
    private final Options options;

    /** A finding with the tree that javac should point at. */
    record Located(Finding finding, Site site) implements Comparable<Located> {
        @Override
        public int compareTo(Located other) {
            int byFile = finding.span().file().compareTo(other.finding.span().file());
            return byFile != 0 ? byFile : Integer.compare(site.expr.start(), other.site.expr.start());
        }
    }

    Check(JavacTask task, Options options) {
        this.lowering = new Lowering(task, notes);
        this.options = options;
    }

    /** Takes the class of a finished ANALYZE event. */
    void add(TaskEvent event, boolean mayBeStruct) {
        try {
            if (event.getTypeElement() != null) {
                lowering.lower(event.getCompilationUnit(), event.getTypeElement(), mayBeStruct);
            }
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            notes.add(event.getTypeElement() + " was not checked because of a fault in goslice: " + e);
        }
    }

    List<SourceFile> files() {
        return lowering.files();
    }

    /** Which classes get a summary. */
    enum Summaries {
        NONE,
        OF_SLICE_USERS,
        ALL
    }

    void finish(Map<String, ClassSummary> known, @Nullable Resources resources, Summaries wanted) {
        List<SourceFile> files = files();
        Set<String> compiled = new HashSet<>();
        for (SourceFile file : files) {
            compiled.addAll(file.topLevelClasses);
        }
        try {
            Sidecars library = new Sidecars(known, compiled, resources, notes);
            Analysis analysis = new Analysis(files, library, wanted == Summaries.ALL, notes);
            for (FileFacts file : analysis.files()) {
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
        } catch (RuntimeException e) {
            notes.add("checking stopped early because of a fault in goslice: " + e);
        }
        findings.sort(null);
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
