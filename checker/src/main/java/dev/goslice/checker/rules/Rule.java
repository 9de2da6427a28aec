package dev.goslice.checker.rules;

import dev.goslice.checker.analysis.FileFacts;
import dev.goslice.checker.finding.Severity;

/** One kind of bug. Its page is {@code docs/rules/NAME.md}. */
public interface Rule {
    /** The name in messages, options and {@code @SuppressWarnings}. */
    default String name() {
        return getClass().getSimpleName();
    }

    /** What it reports, in one sentence. */
    String summary();

    default Severity defaultSeverity() {
        return Severity.WARNING;
    }

    void check(FileFacts file, Reports reports);
}
