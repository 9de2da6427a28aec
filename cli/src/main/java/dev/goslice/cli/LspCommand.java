package dev.goslice.cli;

import dev.goslice.cli.lsp.Server;
import dev.goslice.cli.lsp.Settings;
import dev.goslice.cli.report.Output;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Serves an editor over the Language Server Protocol, on standard input and output.")
final class LspCommand implements Callable<Integer> {
    private final Output out;

    @Mixin
    private final ProjectOptions project = new ProjectOptions();

    @Option(names = "--stdio", hidden = true, description = "Some editors add this to every server's command.")
    private boolean stdio;

    LspCommand(Output out) {
        this.out = out;
    }

    @Override
    public Integer call() {
        // Reject a misspelt setting now, while the error can still be printed plainly.
        project.options();
        Settings settings = new Settings(project.classPath, project.settings, project.encoding());
        return Server.serve(System.in, out.stream(), settings, Goslice.VERSION);
    }
}
