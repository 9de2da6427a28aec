package dev.goslice.cli.fix;

import dev.goslice.checker.finding.Finding;
import dev.goslice.checker.finding.Fix;
import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The fixes that an editor offers in one file. None is taken on trust: the changed text is compiled and checked, and a
 * fix counts only if it adds no error and leaves fewer findings.
 */
public final class QuickFixes {
    /** A fix that works, as edits that are in order and do not overlap. */
    public record Remedy(Fix fix, List<TextEdit> edits) {}

    private final Draft draft;
    private final Function<SourceFile, FileReport> checker;

    public QuickFixes(FileReport before, Function<SourceFile, FileReport> checker) {
        this.draft = new Draft(before);
        this.checker = checker;
    }

    /** Best first. */
    public List<Remedy> of(Finding finding) {
        List<Remedy> remedies = new ArrayList<>();
        for (Fix fix : finding.fixes()) {
            draft.write(List.of(new Candidate(finding, fix)))
                    .filter(edits -> draft.isMended(checker.apply(draft.with(edits)), 1))
                    .ifPresent(edits -> remedies.add(new Remedy(fix, edits)));
        }
        return remedies;
    }
}
