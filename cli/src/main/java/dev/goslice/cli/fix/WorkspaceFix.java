package dev.goslice.cli.fix;

import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.compile.Monitor;
import dev.goslice.cli.compile.Report;
import dev.goslice.cli.compile.Workspace;
import dev.goslice.cli.source.SourceFile;
import java.util.ArrayList;
import java.util.List;

/**
 * All the fixes for a workspace, applied in memory.
 *
 * @param report the files as they now are, and what is still wrong with them
 */
public record WorkspaceFix(Report report, List<Step> steps) {
    /** Only fixes in two files that kept undoing each other could use up this many. */
    private static final int MAX_PASSES = 20;

    /** Fixes that were applied together, and the version of the file that their findings refer to. */
    public record Step(SourceFile file, List<Candidate> applied) {}

    /** Repeats until nothing changes, since a fix in one file can settle or reveal a finding in another. */
    public static WorkspaceFix of(Workspace workspace, Report first, Monitor monitor) {
        Report report = first;
        List<Step> steps = new ArrayList<>();
        for (int pass = 0; pass < MAX_PASSES; pass++) {
            int earlierSteps = steps.size();
            List<SourceFile> files = new ArrayList<>();
            for (FileReport file : report.files()) {
                monitor.progress(files.size(), report.files().size());
                files.add(fix(workspace, file, steps));
            }
            if (steps.size() == earlierSteps) {
                break;
            }
            report = workspace.check(files, monitor);
        }
        return new WorkspaceFix(report, steps);
    }

    private static SourceFile fix(Workspace workspace, FileReport stale, List<Step> steps) {
        if (stale.findings().stream().allMatch(finding -> finding.fixes().isEmpty())) {
            return stale.file();
        }
        FileReport current = steps.isEmpty() ? stale : workspace.trial(stale.file());
        FixEngine.Outcome outcome = new FixEngine(current, workspace::trial).fixAll();
        SourceFile fixed = outcome.report().file();
        if (!outcome.applied().isEmpty()) {
            steps.add(new Step(current.file(), outcome.applied()));
            // The files still to come must see what this one does now.
            workspace.check(List.of(fixed), Monitor.NONE);
        }
        return fixed;
    }
}
