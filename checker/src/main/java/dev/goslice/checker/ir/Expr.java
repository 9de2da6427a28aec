package dev.goslice.checker.ir;

import dev.goslice.checker.finding.Span;

/**
 * An expression as messages and fixes refer to it.
 *
 * @param text its source, shortened
 * @param assignable whether it names a variable or field that may be assigned at this point
 */
public record Expr(SourceFile file, String text, int start, int end, boolean assignable) {
    /** What stands in the text for a part that is left out. */
    public static final String ELIDED = "...";

    public Span span() {
        return new Span(file.uri(), start, Math.max(start, end));
    }

    public long line() {
        return start < 0 ? 0 : file.unit.getLineMap().getLineNumber(start);
    }

    public String quoted() {
        return "'" + text + "'";
    }
}
