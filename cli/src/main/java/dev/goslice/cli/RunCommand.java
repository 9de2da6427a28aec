package dev.goslice.cli;

import dev.goslice.checker.finding.Severity;
import dev.goslice.cli.compile.Javac;
import dev.goslice.cli.compile.Program;
import dev.goslice.cli.report.Output;
import dev.goslice.cli.report.TextReport;
import dev.goslice.cli.source.InputException;
import dev.goslice.cli.source.SourceFile;
import dev.goslice.cli.source.TemporaryFolder;
import dev.goslice.internal.Toolchain;
import dev.goslice.optimizer.Optimizer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Checks, compiles and runs a program, as go run does.",
        customSynopsis = "goslice run [OPTIONS] FILE... [-- ARGUMENT...]",
        footer = "%nExits with the program's status, or with 2 when it could not be started.")
final class RunCommand extends SourcesCommand {
    @Spec
    private @Nullable CommandSpec spec;

    @Option(
            names = "--go",
            paramLabel = "VERSION",
            description = "Whose capacities to reproduce (default: the newest).")
    private @Nullable String version;

    @Option(names = "--arch", paramLabel = "ARCH", description = "amd64 (default) or 386.")
    private @Nullable String architecture;

    @Option(
            names = "--jvm",
            paramLabel = "OPTION",
            description = "An option for the program's JVM, as in --jvm=-Xmx2g.")
    private List<String> jvmOptions = new ArrayList<>();

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "Java files or folders. The first class with a main method is run.")
    private List<String> operands = new ArrayList<>();

    RunCommand(Output out, Output err) {
        super(out, err);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<String> arguments = programArguments();
        List<Path> paths = operands.subList(0, operands.size() - arguments.size()).stream()
                .map(Path::of)
                .toList();
        if (paths.isEmpty()) {
            throw new InputException("name the files to run before the --");
        }
        List<String> command = javaCommand();
        try (TemporaryFolder folder = new TemporaryFolder()) {
            List<String> mainClasses = build(project.read(paths), folder.path());
            command.addAll(List.of("-cp", folder.path() + File.pathSeparator + project.classPath()));
            command.add(choose(mainClasses, paths.get(0)));
            command.addAll(arguments);
            return execute(command, folder);
        }
    }

    /** picocli lists what comes after {@code --} among the operands, and drops the {@code --} itself. */
    private List<String> programArguments() {
        List<String> all =
                Objects.requireNonNull(spec).commandLine().getParseResult().originalArgs();
        return all.contains("--") ? all.subList(all.indexOf("--") + 1, all.size()) : List.of();
    }

    /** The program gets a JVM of its own: this one is tuned for a short life, and has goslice's libraries in it. */
    private List<String> javaCommand() {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // A goroutine's stack can grow no larger than this. The memory is only reserved.
        command.add("-Xss256m");
        String version = this.version;
        String architecture = this.architecture;
        if (version != null) {
            command.add("-Dgoslice.go=1." + InputException.ifIllegal(() -> Toolchain.parseVersion(version)));
        }
        if (architecture != null) {
            InputException.ifIllegal(() -> Toolchain.parseArchitecture(architecture));
            command.add("-Dgoslice.arch=" + architecture);
        }
        command.addAll(jvmOptions);
        return command;
    }

    private List<String> build(List<SourceFile> files, Path folder) {
        try (Javac javac = project.javac()) {
            Program program = compile(javac, files, folder);
            TextReport printer = colour.printer(err);
            printer.findings(program.report());
            printer.troubles(program.report());
            if (!program.report().compiles()) {
                throw new InputException("the sources do not compile, so nothing was run");
            }
            if (program.report().findings().stream().anyMatch(finding -> finding.severity() == Severity.ERROR)) {
                throw new InputException("a rule that is set to 'error' has findings, so nothing was run");
            }
            if (project.options().optimize()) {
                Optimizer.rewrite(program.classFiles(), program.classes(), project.passSettings())
                        .forEach(printer::note);
            }
            return program.mainClasses();
        }
    }

    private static String choose(List<String> mainClasses, Path first) {
        if (mainClasses.isEmpty()) {
            throw new InputException("no top-level class has a main method");
        }
        if (mainClasses.size() > 1 && Files.isDirectory(first)) {
            throw new InputException("several classes have a main method (" + String.join(", ", mainClasses)
                    + "); name the file of one before the folder");
        }
        return mainClasses.get(0);
    }

    private static int execute(List<String> command, TemporaryFolder classes) throws IOException, InterruptedException {
        Process program = new ProcessBuilder(command).inheritIO().start();
        // A signal that ends goslice ends the program too, whose shutdown hooks may still need its classes.
        classes.beforeDeletion(() -> {
            program.destroy();
            program.onExit().join();
        });
        return program.waitFor();
    }
}
