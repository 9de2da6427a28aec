package dev.goslice.cli.fix;

import dev.goslice.checker.finding.Edit;
import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.source.SourceFile;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Tries fixes on one version of a file, by compiling and checking the changed text. */
final class Trials {
    final FileReport before;
    final Syntax syntax;

    private final Function<SourceFile, FileReport> checker;
    private FileReport latest;

    Trials(FileReport before, Function<SourceFile, FileReport> checker) {
        this.before = before;
        this.checker = checker;
        syntax = Syntax.parse(before.file());
        latest = before;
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

    FileReport check(List<TextEdit> edits) {
        SourceFile edited = new SourceFile(
                before.file().path(), TextEdit.apply(before.file().text(), edits));
        if (!edited.equals(latest.file())) {
            latest = checker.apply(edited);
        }
        return latest;
    }

    /** The file with these fixes, if they add no error and remove a finding each. */
    Optional<FileReport> verify(List<Candidate> candidates) {
        return write(candidates)
                .map(edits -> edits.isEmpty() ? before : check(edits))
                .filter(after -> after.errors().size() <= before.errors().size()
                        && after.findings().size() <= before.findings().size() - candidates.size());
    }
}
