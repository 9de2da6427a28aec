package dev.goslice.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Sources that several tests use. */
public final class Sources {
    public static final Path ROOT = Path.of(System.getProperty("checkout")).normalize();
    public static final Path CORPUS = ROOT.resolve("testing/corpus");

    /** Has a stale append on line 9, whose victim is made on line 8. */
    public static final String FORK = program("Fork", """
            LongSlice base = make(INT, 0, 4);
            LongSlice a = append(base, 1);
            LongSlice b = append(base, 2);
            println(a, b);""");

    /** Has a discarded append on line 8. */
    public static final String LOST = program("Lost", """
            LongSlice s = ints(1);
            append(s, 2);
            println(s);""");

    public static final String HELPER = """
            package lib;

            import dev.goslice.*;

            public class Helper {
                public static LongSlice with(LongSlice s, long v) {
                    return s.append(v);
                }
            }
            """;

    /** Has a stale append on line 9 for as long as {@link #HELPER} does not copy. */
    public static final String CALLER = FORK.replace("Fork", "Caller").replace("append(", "lib.Helper.with(");

    private Sources() {}

    /** A class whose main method begins on line 7 with these statements. */
    public static String program(String name, String statements) {
        return """
                import static dev.goslice.Go.*;

                import dev.goslice.*;

                public class %s {
                    public static void main(String[] args) throws Exception {
                %s    }
                }
                """.formatted(name, statements.indent(8));
    }

    public static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    public static List<Path> under(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .toList();
        }
    }

    /** The programs of one file each, which have a twin in Go. */
    public static List<Path> corpusPrograms() throws IOException {
        return under(CORPUS).stream()
                .filter(file -> Files.exists(file.resolveSibling("expected.txt")))
                .toList();
    }

    /** The folders of the public bugs, each with a {@code bug} and a {@code fixed} version. */
    public static List<Path> reports() throws IOException {
        try (Stream<Path> all = Files.list(CORPUS.resolve("reports"))) {
            List<Path> reports = all.filter(Files::isDirectory).sorted().toList();
            assertEquals(31, reports.size());
            return reports;
        }
    }

    /** Compiles as a user's build would, with the checker's processor, and gives what javac reported. */
    public static List<Diagnostic<? extends JavaFileObject>> build(List<Path> files, Path classes) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        String path = System.getProperty("java.class.path");
        List<String> options = List.of(
                "-d", Files.createDirectories(classes).toString(), "-processorpath", path, "-Xmaxwarns", "10000");
        try (StandardJavaFileManager manager = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            assertTrue(
                    javac.getTask(null, manager, diagnostics, options, null, manager.getJavaFileObjectsFromPaths(files))
                            .call(),
                    () -> diagnostics.getDiagnostics().toString());
        }
        return diagnostics.getDiagnostics();
    }
}
