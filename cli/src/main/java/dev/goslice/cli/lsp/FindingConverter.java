package dev.goslice.cli.lsp;

import dev.goslice.checker.finding.Finding;
import dev.goslice.checker.finding.Severity;
import dev.goslice.checker.finding.Span;
import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.fix.QuickFixes;
import dev.goslice.cli.source.Lines;
import java.util.List;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticCodeDescription;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;

/** Converts one file's findings and fixes to the protocol's diagnostics and edits. */
final class FindingConverter {
    private final FileReport report;
    private final String uri;
    private final RulePages pages;
    private final Lines lines;

    FindingConverter(FileReport report, String uri, Lines lines, RulePages pages) {
        this.report = report;
        this.uri = uri;
        this.pages = pages;
        this.lines = lines;
    }

    List<Diagnostic> diagnostics() {
        return report.findings().stream().map(this::diagnostic).toList();
    }

    Diagnostic diagnostic(Finding finding) {
        DiagnosticSeverity severity =
                finding.severity() == Severity.ERROR ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning;
        Diagnostic diagnostic =
                new Diagnostic(range(finding.span()), finding.message(), severity, "goslice", finding.rule());
        diagnostic.setCodeDescription(new DiagnosticCodeDescription(pages.linkTo(finding.rule())));
        diagnostic.setRelatedInformation(finding.related().stream()
                .map(other -> new DiagnosticRelatedInformation(new Location(uri, range(other.span())), other.message()))
                .toList());
        return diagnostic;
    }

    List<TextEdit> edits(QuickFixes.Remedy remedy) {
        return remedy.edits().stream()
                .map(edit -> new TextEdit(range(edit.start(), edit.end()), edit.text()))
                .toList();
    }

    /** The findings on the range's lines for which a rule has proposed a fix. */
    List<Finding> fixableIn(Range range) {
        return report.findings().stream()
                .filter(finding -> !finding.fixes().isEmpty()
                        && lines.line(finding.span().start()) <= range.getEnd().getLine()
                        && lines.line(finding.span().end()) >= range.getStart().getLine())
                .toList();
    }

    private Range range(Span span) {
        return range(span.start(), span.end());
    }

    private Range range(int start, int end) {
        return new Range(
                new Position(lines.line(start), lines.column(start)), new Position(lines.line(end), lines.column(end)));
    }
}
