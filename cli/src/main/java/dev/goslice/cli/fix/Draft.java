package dev.goslice.cli.fix;

import dev.goslice.checker.finding.Edit;
import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.source.SourceFile;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One checked version of a file, on which fixes are tried. */
final class Draft {
    final FileReport before;
    final Syntax syntax;
    private final Siblings siblings;

    Draft(FileReport before) {
        this.before = before;
        syntax = Syntax.parse(before.file());
        siblings = new Siblings(syntax, before.findings());
    }

    /** Whether the fix may be applied without a person looking at it. */
    boolean isCertain(Candidate candidate) {
        return candidate.fix().certain() && Intent.allows(syntax, candidate) && !siblings.wouldBeHiddenBy(candidate);
    }

    /** Empty if a fix does not fit the code, or two of them overlap. */
    Optional<List<TextEdit>> write(List<Candidate> candidates) {
        // Two findings may well ask for the same edit.
        Set<Edit> edits = new LinkedHashSet<>();
        candidates.forEach(candidate -> edits.addAll(candidate.fix().edits()));
        try {
            return Optional.of(EditWriter.write(syntax, edits));
        } catch (NotApplicableException e) {
            return Optional.empty();
        }
    }

    SourceFile with(List<TextEdit> edits) {
        return new SourceFile(before.file().path(), TextEdit.apply(before.file().text(), edits));
    }

    /** Whether so many fixes have added no error, and removed a finding each. */
    boolean isMended(FileReport after, int fixes) {
        return after.errors().size() <= before.errors().size()
                && after.findings().size() <= before.findings().size() - fixes;
    }
}
