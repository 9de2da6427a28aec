package dev.goslice.cli;

import dev.goslice.cli.compile.Javac;
import dev.goslice.cli.compile.Report;
import dev.goslice.cli.compile.Workspace;
import dev.goslice.cli.golang.GoCheck;
import dev.goslice.cli.golang.GoInput;
import dev.goslice.cli.report.Output;
import dev.goslice.cli.report.Progress;
import dev.goslice.cli.report.SarifReport;
import dev.goslice.port.front.Loader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Reports slice bugs.",
        footer = "%nExits with 0 when clean, 1 with findings, and 2 when it could not check.")
final class CheckCommand extends SourcesCommand {
    enum Format {
        TEXT,
        SARIF
    }

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or sarif.")
    private Format format = Format.TEXT;

    @Option(names = "--tags", paramLabel = "LIST", description = "Build tags for Go code, as for go build.")
    private String tags = "";

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Java files or folders to search for them; or Go packages or files, as for go build.")
    private List<String> paths = new ArrayList<>();

    CheckCommand(Output out, Output err) {
        super(out, err);
    }

    @Override
    public Integer call() {
        Report report;
        try (Javac javac = project.javac();
                Progress progress = new Progress(err)) {
            GoInput go = new GoInput(paths, tags);
            Workspace workspace = Workspace.forCommand(javac);
            if (go.isGo()) {
                GoCheck check = new GoCheck(
                        go.translate(GoCheck.ROOT_PACKAGE, Loader.Purpose.CHECK, progress::step),
                        Path.of("translated").toAbsolutePath());
                report = check.inGo(workspace.check(check.javaSources(), progress));
            } else {
                report = workspace.check(
                        project.read(paths.stream().map(Path::of).toList()), progress);
            }
        }
        if (format == Format.SARIF) {
            out.stream().println(SarifReport.of(report, Goslice.VERSION));
        } else {
            colour.printer(out).findings(report);
        }
        colour.printer(err).troubles(report);
        if (!report.compiles()) {
            err.stream().println("goslice: the sources do not compile, so findings may be missing");
        }
        return ExitStatus.of(report);
    }
}
