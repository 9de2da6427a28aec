package dev.goslice.cli;

import dev.goslice.cli.compile.Report;

/** What the commands exit with. */
final class ExitStatus {
    static final int CLEAN = 0;
    static final int FINDINGS = 1;
    static final int FAILED = 2;

    private ExitStatus() {}

    static int of(Report report) {
        if (!report.compiles()) {
            return FAILED;
        }
        return report.findings().isEmpty() ? CLEAN : FINDINGS;
    }
}
