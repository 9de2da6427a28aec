package dev.goslice.cli.fix;

import dev.goslice.checker.finding.Finding;
import dev.goslice.checker.finding.Fix;
import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Fixes one file. No proposal is taken on trust: the changed text is compiled and checked, and a fix counts only if it
 * adds no error and leaves fewer findings.
 */
public final class FixEngine {
    /** Up to this many fixes are judged by the whole file, which is exact but takes compilations for each that fails. */
    private static final int FEW = 8;

    /** A fix that works, as edits that are in order and do not overlap. */
    public record Remedy(String title, List<TextEdit> edits) {}

    /** The file after some fixes. */
    record Outcome(FileReport report, List<Candidate> applied) {}

    private final Trials trials;

    public FixEngine(FileReport before, Function<SourceFile, FileReport> checker) {
        trials = new Trials(before, checker);
    }

    /** The fixes for one finding that work, best first. */
    public List<Remedy> remedies(Finding finding) {
        List<Remedy> remedies = new ArrayList<>();
        for (Fix fix : finding.fixes()) {
            List<Candidate> alone = List.of(new Candidate(finding, fix));
            if (trials.verify(alone).isPresent()) {
                remedies.add(new Remedy(fix.title(), trials.write(alone).orElseThrow()));
            }
        }
        return remedies;
    }

    /** Applies the best working fix of as many findings as go together. Fixes that overlap need another pass. */
    Outcome fixAll() {
        List<Candidate> candidates = new ArrayList<>();
        for (Finding finding : trials.before.findings()) {
            finding.fixes().stream()
                    .map(fix -> new Candidate(finding, fix))
                    .filter(candidate -> trials.write(List.of(candidate)).isPresent())
                    .findFirst()
                    .ifPresent(candidates::add);
        }
        Optional<Outcome> byMember =
                candidates.size() > FEW ? sift(candidates, trials.syntax.memberStarts()) : Optional.empty();
        return byMember.or(() -> sift(candidates, List.of())).orElse(new Outcome(trials.before, List.of()));
    }

    /** Empty if fixes that work in their own regions do not work in the file as a whole. */
    private Optional<Outcome> sift(List<Candidate> candidates, List<Integer> cuts) {
        return new Sieve(trials, cuts)
                .sift(candidates)
                .flatMap(working -> trials.verify(working).map(report -> new Outcome(report, working)));
    }
}
