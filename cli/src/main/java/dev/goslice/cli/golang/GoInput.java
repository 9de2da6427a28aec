package dev.goslice.cli.golang;

import dev.goslice.cli.source.InputException;
import dev.goslice.cli.source.SourceFile;
import dev.goslice.cli.source.SourceFinder;
import dev.goslice.port.Port;
import dev.goslice.port.emit.Problem;
import dev.goslice.port.emit.Translation;
import dev.goslice.port.front.LoadException;
import dev.goslice.port.front.Loader;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Go packages or files, named as for {@code go build} in the working folder. */
public record GoInput(List<String> arguments, String tags) {
    /** Whether some argument names Go code, and none Java. */
    public boolean isGo() {
        return arguments.stream().noneMatch(GoInput::namesJava)
                && arguments.stream().anyMatch(GoInput::namesGo);
    }

    private static boolean namesJava(String argument) {
        Path path = Path.of(argument);
        return argument.endsWith(".java")
                || Files.isDirectory(path)
                        && !SourceFinder.find(List.of(path), unreadable -> {}).isEmpty();
    }

    private static boolean namesGo(String argument) {
        Path path = Path.of(argument);
        if (Files.isDirectory(path)) {
            File[] sources = path.toFile().listFiles((folder, name) -> name.endsWith(".go"));
            return sources != null && sources.length > 0;
        }
        boolean importPath = !Files.exists(path) && !path.isAbsolute() && !argument.startsWith(".");
        return importPath || argument.endsWith(".go") || argument.contains("...");
    }

    public Translation translate(String javaPackage, Loader.Purpose purpose, Consumer<String> progress) {
        for (String argument : arguments) {
            if (argument.endsWith(".go")
                    && !argument.matches("[^./][^/]*\\.[^/]+/.*")
                    && !Files.exists(Path.of(argument))) {
                throw new InputException("cannot read " + argument + ": no such file");
            }
        }
        try {
            return Port.translate(
                    new Loader.Request(Path.of("").toAbsolutePath(), arguments, tags, purpose, Map.of()),
                    javaPackage,
                    progress);
        } catch (LoadException e) {
            // A mistyped folder of Java sources looks like an import path.
            String first = arguments.get(0);
            boolean unclear = purpose == Loader.Purpose.CHECK && !first.contains(".") && !Files.exists(Path.of(first));
            throw new InputException(
                    (unclear ? first + ": no such file or folder; if it is a Go package, " : "") + e.getMessage());
        }
    }

    /** As {@code file.go:line: reason}. */
    public static String describe(Problem problem) {
        return new SourceFile(problem.file(), "").name() + ":" + problem.line() + ": " + problem.reason();
    }
}
