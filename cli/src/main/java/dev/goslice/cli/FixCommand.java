package dev.goslice.cli;

import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.compile.Javac;
import dev.goslice.cli.compile.Report;
import dev.goslice.cli.compile.Workspace;
import dev.goslice.cli.fix.Candidate;
import dev.goslice.cli.fix.WorkspaceFix;
import dev.goslice.cli.report.Diff;
import dev.goslice.cli.report.Output;
import dev.goslice.cli.report.Progress;
import dev.goslice.cli.report.TextReport;
import dev.goslice.cli.source.InputException;
import dev.goslice.cli.source.Lines;
import dev.goslice.cli.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Mends the findings that are certainly bugs, and reports what is left.",
        footer = "%nExits with 0 when the files end up clean, 1 when they do not, and 2 when it could not fix.")
final class FixCommand extends SourcesCommand {
    @Option(names = "--diff", description = "Print the changes as a unified diff, and write nothing.")
    private boolean diff;

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Java files, or folders to search for them.")
    private List<Path> paths = new ArrayList<>();

    FixCommand(Output out, Output err) {
        super(out, err);
    }

    @Override
    public Integer call() {
        List<SourceFile> originals = project.read(paths);
        Report before;
        WorkspaceFix fix;
        try (Javac javac = project.javac();
                Progress progress = new Progress(err)) {
            Workspace workspace = Workspace.forCommand(javac);
            before = workspace.check(originals, progress);
            fix = WorkspaceFix.of(before, files -> workspace.check(files, progress));
        }
        TextReport printer = colour.printer(err);
        printer.troubles(fix.report());
        if (!fix.report().compiles()) {
            throw new InputException("the sources do not compile, so nothing was changed");
        }
        boolean saved = deliver(originals, fix);
        printer.findings(fix.report());
        return saved ? ExitStatus.of(diff ? before : fix.report()) : ExitStatus.FAILED;
    }

    /** Saves each changed file, or prints its diff. Returns false if any could not be written; the others still are. */
    private boolean deliver(List<SourceFile> originals, WorkspaceFix fix) {
        Map<Path, String> texts = fix.report().files().stream()
                .map(FileReport::file)
                .collect(Collectors.toMap(SourceFile::path, SourceFile::text));
        Map<Path, List<WorkspaceFix.Step>> steps = fix.steps().stream()
                .collect(Collectors.groupingBy(step -> step.file().path()));
        boolean saved = true;
        for (SourceFile original : originals) {
            String text = texts.getOrDefault(original.path(), original.text());
            if (text.equals(original.text())) {
                continue;
            }
            try {
                if (diff) {
                    out.stream().writeBytes(Diff.of(original, text).getBytes(project.encoding()));
                } else {
                    project.disk().replace(original, text);
                    steps.getOrDefault(original.path(), List.of()).forEach(this::announce);
                }
            } catch (InputException e) {
                err.stream().println("goslice: " + e.getMessage());
                saved = false;
            }
        }
        return saved;
    }

    private void announce(WorkspaceFix.Step step) {
        Lines lines = new Lines(step.file().text());
        for (Candidate applied : step.applied()) {
            out.stream()
                    .printf(
                            "%s:%s: fixed: [%s] %s%n",
                            step.file().name(),
                            lines.line(applied.finding().span().start()) + 1,
                            applied.finding().rule(),
                            applied.fix().title());
        }
    }
}
