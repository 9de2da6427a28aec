package dev.goslice.cli;

import dev.goslice.cli.golang.GoInput;
import dev.goslice.cli.report.Output;
import dev.goslice.cli.report.Progress;
import dev.goslice.cli.source.InputException;
import dev.goslice.port.emit.Translation;
import dev.goslice.port.front.Loader;
import dev.goslice.port.project.MavenProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import javax.lang.model.SourceVersion;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Translates Go packages into a Maven project.",
        footer = "%nExits with 0 when all was translated, 1 when some was not, and 2 when nothing was done.")
final class PortCommand implements Callable<Integer> {
    private final Output out;
    private final Output err;

    @Option(
            names = "-o",
            required = true,
            paramLabel = "DIR",
            description = "The project's folder. No file in it is overwritten.")
    private Path folder = Path.of("");

    @Option(names = "--tags", paramLabel = "LIST", description = "Build tags, as for go build.")
    private String tags = "";

    @Option(
            names = "--package",
            paramLabel = "NAME",
            description = "The Java package above all others (default: port).")
    private String javaPackage = "port";

    @Option(names = "--tests", description = "Also turn the packages' tests and examples into JUnit tests.")
    private boolean tests;

    @Parameters(paramLabel = "PACKAGE", arity = "1..*", description = "Go packages or files, as for go build.")
    private List<String> packages = new ArrayList<>();

    PortCommand(Output out, Output err) {
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() {
        if (!SourceVersion.isName(javaPackage, SourceVersion.RELEASE_17)
                || (javaPackage + ".").matches("(java|dev\\.goslice)\\..*")) {
            throw new InputException("'" + javaPackage + "' cannot be the name of your Java package");
        }
        Translation translation;
        try (Progress progress = new Progress(err)) {
            translation = new GoInput(packages, tags)
                    .translate(
                            javaPackage, tests ? Loader.Purpose.PORT_WITH_TESTS : Loader.Purpose.PORT, progress::step);
        }
        try {
            MavenProject project = new MavenProject(translation, javaPackage, Goslice.VERSION);
            List<Path> clashes = project.clashes(folder);
            if (!clashes.isEmpty()) {
                throw new InputException(
                        clashes.get(0) + " would be overwritten, so nothing was written; choose another folder");
            }
            project.write(folder);
        } catch (IOException e) {
            throw new InputException("cannot write the project to " + folder + ": " + e);
        }
        translation.problems().forEach(problem -> out.stream().println(GoInput.describe(problem)));
        int missing = translation.problems().size();
        err.stream()
                .println("goslice: wrote "
                        + (translation.main().size() + translation.tests().size()) + " classes to " + folder
                        + (missing == 0
                                ? ""
                                : "; the " + (missing == 1 ? "place" : missing + " places")
                                        + " listed will throw if reached"));
        return missing == 0 ? ExitStatus.CLEAN : ExitStatus.FINDINGS;
    }
}
