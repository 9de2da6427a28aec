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
    /**
     * A fix that works.
     *
     * @param edits in order, and not overlapping
     * @param certain whether {@code goslice fix} would apply it
     */
    public record Remedy(String title, List<TextEdit> edits, boolean certain) {}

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
            Candidate candidate = new Candidate(finding, fix);
            draft.write(List.of(candidate))
                    .filter(edits -> draft.isMended(checker.apply(draft.with(edits)), 1))
                    .ifPresent(edits -> remedies.add(new Remedy(fix.title(), edits, draft.isCertain(candidate))));
        }
        return remedies;
    }
}
