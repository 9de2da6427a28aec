package dev.goslice.cli.report;

import dev.goslice.checker.finding.Finding;
import dev.goslice.checker.finding.Severity;
import dev.goslice.checker.finding.Span;
import dev.goslice.cli.compile.CompileError;
import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.compile.Report;
import dev.goslice.cli.source.Lines;
import dev.goslice.cli.source.SourceFile;
import java.io.PrintStream;

/** Prints findings and errors in javac's format, each with its source line and a caret. */
public final class TextReport {
    private static final String BOLD = "1";
    private static final String ELIDED = "...";

    /** How much of a line is shown on either side of a caret. Generated code can have all its findings on one line. */
    private static final int CONTEXT = 200;

    private enum Kind {
        ERROR("error", "1;31"),
        WARNING("warning", "1;33"),
        NOTE("note", "1;36");

        final String label;
        final String colour;

        Kind(String label, String colour) {
            this.label = label;
            this.colour = colour;
        }
    }

    private final PrintStream out;
    private final boolean inColour;

    public TextReport(PrintStream out, boolean inColour) {
        this.out = out;
        this.inColour = inColour;
    }

    public void findings(Report report) {
        for (FileReport file : report.files()) {
            if (file.findings().isEmpty()) {
                continue;
            }
            Lines lines = new Lines(file.file().text());
            for (Finding finding : file.findings()) {
                Kind kind = finding.severity() == Severity.ERROR ? Kind.ERROR : Kind.WARNING;
                entry(file.file(), lines, finding.span(), kind, "[" + finding.rule() + "] " + finding.message());
                for (Finding.Related related : finding.related()) {
                    entry(file.file(), lines, related.span(), Kind.NOTE, related.message());
                }
            }
        }
    }

    /** Prints javac's errors and the checker's notes. */
    public void troubles(Report report) {
        report.failures().forEach(failure -> out.println(paint(Kind.ERROR.colour, "error: ") + printable(failure)));
        for (FileReport file : report.files()) {
            if (file.errors().isEmpty()) {
                continue;
            }
            Lines lines = new Lines(file.file().text());
            for (CompileError error : file.errors()) {
                Span span = new Span(file.file().path().toUri(), error.offset(), error.offset());
                entry(file.file(), lines, span, Kind.ERROR, error.message());
            }
        }
        report.notes().forEach(this::note);
    }

    public void note(String note) {
        out.println(paint(Kind.NOTE.colour, "note: ") + printable(note));
    }

    private void entry(SourceFile file, Lines lines, Span span, Kind kind, String message) {
        int line = lines.line(span.start());
        String text = file.text();
        int caret = lines.offset(line, lines.column(span.start()));
        int first = Math.max(lines.start(line), startOfCharacter(text, caret - CONTEXT));
        int last = Math.min(lines.end(line), startOfCharacter(text, caret + CONTEXT));
        String before = (first > lines.start(line) ? ELIDED : "") + text.substring(first, caret);
        String source = before + text.substring(caret, last) + (last < lines.end(line) ? ELIDED : "");
        String marked = text.substring(caret, Math.min(caret + span.end() - span.start(), last));
        String marker = "^" + "~".repeat(Math.max(0, blanks(marked).length() - 1));
        String[] parts = printable(message).split("\\R", 2);
        out.println(paint(BOLD, printable(file.name()) + ":" + (line + 1) + ": ")
                + paint(kind.colour, kind.label + ": ")
                + parts[0]);
        out.println(printable(source));
        out.println(blanks(before) + paint(kind.colour, marker));
        if (parts.length > 1) {
            out.println(parts[1]);
        }
    }

    private static int startOfCharacter(String text, int offset) {
        boolean inPair = offset > 0 && offset < text.length() && Character.isLowSurrogate(text.charAt(offset));
        return inPair ? offset - 1 : offset;
    }

    /** White space that takes as much room on a terminal as the text does. */
    private static String blanks(String text) {
        StringBuilder blanks = new StringBuilder();
        text.codePoints().forEach(c -> blanks.append(c == '\t' ? "\t" : " ".repeat(width(c))));
        return blanks.toString();
    }

    /** Near enough for a caret: accents take no column, and East Asian scripts and emoji take two. */
    private static int width(int c) {
        if (c < 0x300) {
            return 1;
        }
        if (Character.getType(c) == Character.NON_SPACING_MARK || Character.getType(c) == Character.FORMAT) {
            return 0;
        }
        boolean wide = c >= 0x2E80 && c <= 0xD7A3 || c >= 0xFF01 && c <= 0xFF60 || c >= 0x1F300 && c <= 0x3FFFD;
        return wide ? 2 : 1;
    }

    /** Keeps a file's control characters from steering the terminal. */
    private static String printable(String text) {
        StringBuilder safe = new StringBuilder(text);
        for (int i = 0; i < safe.length(); i++) {
            char c = safe.charAt(i);
            if (Character.isISOControl(c) && c != '\t' && c != '\n') {
                safe.setCharAt(i, ' ');
            }
        }
        return safe.toString();
    }

    private String paint(String style, String text) {
        return inColour ? "\033[" + style + "m" + text + "\033[0m" : text;
    }
}
