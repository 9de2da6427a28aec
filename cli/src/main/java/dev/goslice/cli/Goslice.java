package dev.goslice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.goslice.cli.report.Output;
import dev.goslice.cli.source.InputException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line as a whole. */
@Command(
        name = "goslice",
        description = "Ports Go to Java, runs the result, and finds and fixes the bugs that slices invite.",
        synopsisSubcommandLabel = "COMMAND")
final class Goslice {
    static final String VERSION =
            Objects.requireNonNullElse(Goslice.class.getPackage().getImplementationVersion(), "unpackaged");

    private final Output out;
    private final Output err;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    private boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show goslice's version.")
    private boolean version;

    Goslice(Output out, Output err) {
        this.out = out;
        this.err = err;
    }

    int execute(String... args) {
        CommandLine line = new CommandLine(this);
        line.getCommandSpec().version("goslice " + VERSION);
        Map<String, Supplier<Object>> commands = commands();
        // Reading a command's annotations slows start-up, so only the command that was named is built.
        if (args.length > 0 && commands.containsKey(args[0])) {
            commands.keySet().removeIf(name -> !name.equals(args[0]));
        }
        commands.forEach((name, command) -> line.addSubcommand(name, command.get()));
        try {
            return line.setOut(new PrintWriter(out.stream(), true, UTF_8))
                    .setErr(new PrintWriter(err.stream(), true, UTF_8))
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setExpandAtFiles(false)
                    .setParameterExceptionHandler((e, arguments) -> misuse(e))
                    .setExecutionExceptionHandler((e, command, parsed) -> failure(e))
                    .execute(args);
        } catch (VirtualMachineError | AssertionError | LinkageError e) {
            // Left to the JVM, these would exit with the status that means "findings".
            return failure(e);
        }
    }

    private Map<String, Supplier<Object>> commands() {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("run", () -> new RunCommand(out, err));
        commands.put("check", () -> new CheckCommand(out, err));
        commands.put("port", () -> new PortCommand(out, err));
        commands.put("fix", () -> new FixCommand(out, err));
        commands.put(
                "explain",
                () -> new CommandLine(new ExplainCommand(out, err)).addSubcommand("growth", new GrowthCommand(out)));
        commands.put("lsp", () -> new LspCommand(out));
        return commands;
    }

    private int misuse(ParameterException e) {
        CommandLine command = e.getCommandLine();
        err.stream().println("goslice: " + e.getMessage());
        if (!UnmatchedArgumentException.printSuggestions(e, command.getErr())) {
            command.usage(command.getErr());
        }
        return ExitStatus.FAILED;
    }

    private int failure(Throwable e) {
        if (e instanceof InputException || e instanceof UncheckedIOException || e instanceof InvalidPathException) {
            err.stream().println("goslice: " + e.getMessage());
        } else if (e instanceof OutOfMemoryError) {
            err.stream().println("goslice: out of memory; allow more, as in GOSLICE_OPTS=-Xmx4g");
        } else {
            err.stream().println("goslice: internal error");
            e.printStackTrace(err.stream());
        }
        return ExitStatus.FAILED;
    }
}
