package dev.goslice.port.outside;

import dev.goslice.port.emit.Translation;
import dev.goslice.port.java.JavaFile;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A translation on disk, compiled as a user's build would and run in a JVM of its own. */
final class Build {
    /** What a program printed on both streams. A status of -1 means that it was stopped for taking too long. */
    record Run(int status, String output) {}

    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager FILES =
            JAVAC.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    final List<String> errors = new ArrayList<>();

    /** The warnings of javac's own. */
    final List<String> warnings = new ArrayList<>();

    /** The warnings of the checker's. */
    final List<String> findings = new ArrayList<>();

    private final Path folder;

    Build(Translation translation, Path folder) throws IOException {
        this.folder = folder;
        List<Path> sources = new ArrayList<>();
        for (JavaFile file : Stream.concat(translation.main().stream(), translation.tests().stream())
                .toList()) {
            Path path = folder.resolve("src").resolve(file.name().file());
            Files.createDirectories(path.getParent());
            sources.add(Files.writeString(path, file.text()));
        }
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        List<String> options = List.of(
                "-g",
                "-Xlint:all,-processing,-classfile,-path",
                "-cp",
                CLASS_PATH,
                "-processorpath",
                CLASS_PATH,
                "-d",
                Files.createDirectories(folder.resolve("classes")).toString());
        JAVAC.getTask(null, FILES, said, options, null, FILES.getJavaFileObjectsFromPaths(sources))
                .call();
        for (Diagnostic<? extends JavaFileObject> each : said.getDiagnostics()) {
            String text =
                    (each.getSource() == null ? "" : each.getSource().getName() + ":" + each.getLineNumber() + ": ")
                            + each.getMessage(Locale.ROOT);
            boolean ours = each.getCode().contains("proc.messager");
            (each.getKind() == Diagnostic.Kind.ERROR ? errors : ours ? findings : warnings).add(text);
        }
    }

    Run run(Path workingFolder, Path input, Duration limit, List<String> arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-Xss256m",
                "-cp",
                folder.resolve("classes") + File.pathSeparator + CLASS_PATH));
        command.addAll(arguments);
        Path output = folder.resolve("output.txt");
        Process process = new ProcessBuilder(command)
                .directory(workingFolder.toFile())
                .redirectInput(input.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        boolean ended = process.waitFor(limit.toSeconds(), TimeUnit.SECONDS);
        process.destroyForcibly();
        return new Run(ended ? process.exitValue() : -1, Files.readString(output, StandardCharsets.ISO_8859_1));
    }
}
