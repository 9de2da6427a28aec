package dev.goslice.checker;

import com.google.testing.compile.JavaFileObjects;
import com.sun.source.util.JavacTask;
import dev.goslice.GoSlice;
import dev.goslice.checker.finding.Finding;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Runs the checker on sources in memory, and compares what it finds with their {@code // want:} marks. */
final class Javac {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    static final Path RUNTIME = locationOf(GoSlice.class);
    static final String IMPORTS = "import static dev.goslice.Go.*; import dev.goslice.*; import java.util.*; ";

    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);
    private static final Pattern WANT = Pattern.compile("// want: (\\w+(?:, \\w+)*)");

    record Run(CheckResult result, List<String> errors) {
        /** The findings in a file, each as its line and rule. */
        Set<String> found(JavaFileObject file) {
            Set<String> found = new TreeSet<>();
            for (Finding finding : result.findings()) {
                if (finding.span().file().equals(file.toUri())) {
                    found.add(lineOf(file, finding.span().start()) + " " + finding.rule());
                }
            }
            return found;
        }
    }

    private Javac() {}

    static Run check(List<JavaFileObject> sources) {
        return check(sources, Options.DEFAULTS, Map.of(), null);
    }

    /** With {@code only}, the other sources are there just to compile against. */
    static Run check(
            List<JavaFileObject> sources, Options options, Map<String, ClassSummary> known, JavaFileObject only) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JavacTask task = (JavacTask) COMPILER.getTask(
                null,
                FILES,
                diagnostics,
                List.of("-proc:none", "-XDshould-stop.ifError=FLOW", "-cp", RUNTIME.toString()),
                null,
                sources);
        CheckSession session = CheckSession.attach(task, options, known);
        if (only != null) {
            session.checkOnly(only.toUri()::equals);
        }
        try {
            task.analyze();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        List<String> errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(Object::toString)
                .toList();
        return new Run(session.finish(), errors);
    }

    static JavaFileObject source(String className, String text) {
        return JavaFileObjects.forSourceString(className, text);
    }

    /** A public class with the usual imports on the first line of its members. */
    static JavaFileObject classWith(String name, String members) {
        return source(name, IMPORTS + "public class " + name + " { " + members + "\n}");
    }

    static JavaFileObject read(Path file) {
        try {
            return source(file.getFileName().toString().replace(".java", ""), Files.readString(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Set<String> wanted(JavaFileObject file) {
        Set<String> wanted = new TreeSet<>();
        for (Matcher mark = WANT.matcher(text(file)); mark.find(); ) {
            for (String rule : mark.group(1).split(", ")) {
                wanted.add(lineOf(file, mark.start()) + " " + rule);
            }
        }
        return wanted;
    }

    static String text(JavaFileObject file) {
        try {
            return file.getCharContent(true).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static int lineOf(JavaFileObject file, int offset) {
        return 1 + (int) text(file).chars().limit(offset).filter(c -> c == '\n').count();
    }

    static Path locationOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
