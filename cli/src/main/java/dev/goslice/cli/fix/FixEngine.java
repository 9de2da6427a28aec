package dev.goslice.cli.fix;

import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.finding.Finding;
import dev.goslice.checker.finding.Fix;
import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.source.SourceFile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Fixes one file. No proposal is taken on trust: the changed text is compiled and checked, and a fix counts only if it
 * adds no error and leaves fewer findings.
 */
public final class FixEngine {
    /** A fix that works, as edits that are in order and do not overlap. */
    public record Remedy(String title, List<TextEdit> edits) {}

    /** A fix, with the finding that it is for. */
    public record Applied(Finding finding, Fix fix) {}

    /** The file after some fixes. */
    public record Outcome(FileReport report, List<Applied> applied) {}

    private final FileReport before;
    private final Function<SourceFile, FileReport> checker;
    private final Syntax syntax;

    public FixEngine(FileReport before, Function<SourceFile, FileReport> checker) {
        this.before = before;
        this.checker = checker;
        syntax = Syntax.parse(before.file());
    }

    /** The fixes for one finding that work, best first. */
    public List<Remedy> remedies(Finding finding) {
        List<Remedy> remedies = new ArrayList<>();
        for (Fix fix : finding.fixes()) {
            write(List.of(new Applied(finding, fix)))
                    .filter(edits -> verify(edits, 1).isPresent())
                    .ifPresent(edits -> remedies.add(new Remedy(fix.title(), edits)));
        }
        return remedies;
    }

    /** Applies the best working fix of as many findings as go together. Fixes that overlap need another pass. */
    public Outcome fixAll() {
        List<Applied> candidates = new ArrayList<>();
        for (Finding finding : before.findings()) {
            finding.fixes().stream()
                    .map(fix -> new Applied(finding, fix))
                    .filter(candidate -> write(List.of(candidate)).isPresent())
                    .findFirst()
                    .ifPresent(candidates::add);
        }
        Outcome nothing = new Outcome(before, List.of());
        return candidates.isEmpty() ? nothing : extend(nothing, candidates);
    }

    /** Tries many fixes in one compilation, and halves the list only if something in it fails. */
    private Outcome extend(Outcome sofar, List<Applied> candidates) {
        Optional<Outcome> together = attempt(sofar, candidates);
        if (together.isPresent()) {
            return together.get();
        }
        if (candidates.size() > 1) {
            int middle = candidates.size() / 2;
            return extend(extend(sofar, candidates.subList(0, middle)), candidates.subList(middle, candidates.size()));
        }
        Finding finding = candidates.get(0).finding();
        return finding.fixes().stream()
                .skip(finding.fixes().indexOf(candidates.get(0).fix()) + 1)
                .map(fix -> attempt(sofar, List.of(new Applied(finding, fix))))
                .filter(Optional::isPresent)
                .map(Optional::get)
                .findFirst()
                .orElse(sofar);
    }

    private Optional<Outcome> attempt(Outcome sofar, List<Applied> more) {
        List<Applied> all = new ArrayList<>(sofar.applied());
        all.addAll(more);
        int alreadyGone = before.findings().size() - sofar.report().findings().size();
        return write(all)
                .flatMap(edits -> verify(edits, alreadyGone + more.size()))
                .map(report -> new Outcome(report, all));
    }

    private Optional<List<TextEdit>> write(List<Applied> fixes) {
        // Two findings may well ask for the same edit.
        Set<Edit> edits = new LinkedHashSet<>();
        fixes.forEach(applied -> edits.addAll(applied.fix().edits()));
        try {
            return Optional.of(EditWriter.write(syntax, edits));
        } catch (NotApplicableException e) {
            return Optional.empty();
        }
    }

    private Optional<FileReport> verify(List<TextEdit> edits, int findingsToRemove) {
        SourceFile file = before.file();
        FileReport after = checker.apply(new SourceFile(file.path(), TextEdit.apply(file.text(), edits)));
        boolean better = after.errors().size() <= before.errors().size()
                && after.findings().size() <= before.findings().size() - findingsToRemove;
        return better ? Optional.of(after) : Optional.empty();
    }
}
