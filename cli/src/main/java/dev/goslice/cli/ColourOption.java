package dev.goslice.cli;

import dev.goslice.cli.report.Output;
import dev.goslice.cli.report.TextReport;
import picocli.CommandLine.Option;

/** Decides whether findings are printed in colour. */
final class ColourOption {
    enum When {
        AUTO,
        ALWAYS,
        NEVER
    }

    @Option(
            names = "--color",
            paramLabel = "WHEN",
            description = "always, never, or auto (default): on a terminal, unless NO_COLOR is set.")
    private When when = When.AUTO;

    TextReport printer(Output output) {
        boolean suits = output.isTerminal()
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(System.getenv("TERM"));
        return new TextReport(output.stream(), when == When.ALWAYS || when == When.AUTO && suits);
    }
}
