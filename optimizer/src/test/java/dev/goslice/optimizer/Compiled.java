package dev.goslice.optimizer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.Go;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** A folder of classes compiled against the runtime and some libraries. */
record Compiled(Path folder, List<Path> libraries) implements ClassLookup {
    static final String IMPORTS =
            "import static dev.goslice.Go.*; import dev.goslice.*; import java.util.*; import java.util.function.*; ";

    /** Compiles sources, given by class name, into a folder. */
    static Compiled of(Path folder, Map<String, String> sources, String debug, Path... libraries) throws IOException {
        Compiled compiled = new Compiled(Files.createDirectories(folder), List.of(libraries));
        List<Path> files = new ArrayList<>();
        for (Map.Entry<String, String> source : sources.entrySet()) {
            files.add(Files.writeString(folder.resolve(source.getKey() + ".java"), source.getValue()));
        }
        String classPath =
                compiled.classPath().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        List<String> options =
                List.of(debug, "-proc:none", "-encoding", "UTF-8", "-d", folder.toString(), "-cp", classPath);
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StringWriter errors = new StringWriter();
        try (StandardJavaFileManager manager = javac.getStandardFileManager(null, null, null)) {
            assertTrue(
                    javac.getTask(errors, manager, null, options, null, manager.getJavaFileObjectsFromPaths(files))
                            .call(),
                    errors::toString);
        }
        return compiled;
    }

    /** Compiles a class {@code Main} with these members, from line 2 on, one of which is {@code String apply(String)}. */
    static Compiled main(Path folder, String members, Path... libraries) throws IOException {
        String source = IMPORTS + "public class Main implements UnaryOperator<String> {\n" + members + "}";
        return of(folder, Map.of("Main", source), "-g", libraries);
    }

    List<Path> classFiles() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".class"))
                    .sorted()
                    .toList();
        }
    }

    Compiled copyTo(Path other) throws IOException {
        Files.createDirectories(other);
        for (Path file : classFiles()) {
            Files.copy(file, other.resolve(file.getFileName()));
        }
        return new Compiled(other, libraries);
    }

    /** Runs the pass, which must leave no class alone. */
    Compiled rewritten() throws IOException {
        return rewritten(Optimizer.Settings.DEFAULTS);
    }

    Compiled rewritten(Optimizer.Settings settings) throws IOException {
        assertEquals(List.of(), Optimizer.rewrite(classFiles(), this, settings));
        return this;
    }

    /** How many of the pass's decisions say this. */
    long decisions(String text) throws IOException {
        return Optimizer.explain(classFiles(), this).stream()
                .filter(decision -> decision.text().contains(text))
                .count();
    }

    /** Rewrites the class {@code Main}, which must print what it did before, and returns that. */
    String assertUnchangedByRewriting() throws IOException, ReflectiveOperationException {
        String before = call("Main", "");
        assertEquals(before, rewritten().call("Main", ""));
        return before;
    }

    /** The same, where so many of the pass's decisions must say this. */
    String assertUnchangedByRewriting(String decision, int count) throws IOException, ReflectiveOperationException {
        assertEquals(count, decisions(decision));
        return assertUnchangedByRewriting();
    }

    @Override
    public byte @Nullable [] find(String internalName) {
        try (URLClassLoader loader = newLoader();
                InputStream bytes = loader.getResourceAsStream(internalName + ".class")) {
            return bytes == null ? null : bytes.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Loads the classes, verified, with a runtime of their own that behaves as a target such as 1.21/amd64. */
    URLClassLoader load(String target) throws IOException, ClassNotFoundException {
        URLClassLoader loader = newLoader();
        System.setProperty("goslice.go", target.split("/")[0]);
        System.setProperty("goslice.arch", target.split("/")[1]);
        try {
            Class.forName("dev.goslice.Platform", true, loader);
        } finally {
            System.clearProperty("goslice.go");
            System.clearProperty("goslice.arch");
        }
        return loader;
    }

    /** What a class that implements {@code UnaryOperator<String>} makes of an input. */
    @SuppressWarnings("unchecked")
    static String call(ClassLoader loader, String className, String input) throws ReflectiveOperationException {
        return ((UnaryOperator<String>)
                        loader.loadClass(className).getConstructor().newInstance())
                .apply(input);
    }

    /** The same, in a new runtime that behaves as the newest Go. */
    String call(String className, String input) throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = load("1.26/amd64")) {
            return call(loader, className, input);
        }
    }

    private URLClassLoader newLoader() throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path path : classPath()) {
            urls.add(path.toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    private List<Path> classPath() throws IOException {
        List<Path> paths = new ArrayList<>(List.of(folder));
        paths.addAll(libraries);
        try {
            paths.add(Path.of(
                    Go.class.getProtectionDomain().getCodeSource().getLocation().toURI()));
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
        return paths;
    }
}
