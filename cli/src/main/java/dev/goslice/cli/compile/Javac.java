package dev.goslice.cli.compile;

import com.sun.source.util.JavacTask;
import dev.goslice.checker.Options;
import dev.goslice.cli.source.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipFile;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** The JDK's compiler with a class path and the checker's options. It keeps jars open between compilations. */
public final class Javac implements AutoCloseable {
    private static final List<String> ARGUMENTS = List.of(
            "-g",
            "-proc:none",
            "-Xlint:none",
            "-Xprefer:source",
            // One error must not hide the other errors, or the findings.
            "-XDshould-stop.ifError=FLOW",
            "-Xmaxerrs",
            String.valueOf(Integer.MAX_VALUE));

    private final JavaCompiler compiler;
    private final ClassPath classPath;
    private final Options options;
    private @Nullable StandardJavaFileManager libraries;
    private List<Long> openedAt = List.of();
    private final List<String> damagedJars = new ArrayList<>();

    public Javac(ClassPath classPath, Options options) {
        this.classPath = classPath;
        this.options = options;
        compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new InputException(System.getProperty("java.home") + " has no compiler; set JAVA_HOME to a full JDK");
        }
    }

    Options options() {
        return options;
    }

    /** The class path as it is on disk now: a build may have replaced a jar since the last compilation. */
    StandardJavaFileManager libraries() {
        List<Long> stamp = classPath.stamp();
        if (libraries == null || !stamp.equals(openedAt)) {
            close();
            libraries = open();
            openedAt = stamp;
        }
        return libraries;
    }

    private StandardJavaFileManager open() {
        StandardJavaFileManager manager = compiler.getStandardFileManager(diagnostic -> {}, Locale.ROOT, null);
        try {
            manager.setLocationFromPaths(StandardLocation.CLASS_PATH, readableEntries());
            manager.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            // Left unset, this defaults to the class path, and javac would start any plugin that a library carries.
            manager.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return manager;
    }

    /** Leaves out the jars that cannot be opened, because javac crashes on them. */
    private List<Path> readableEntries() {
        damagedJars.clear();
        List<Path> readable = new ArrayList<>();
        for (Path entry : classPath.entries()) {
            try {
                if (Files.isRegularFile(entry)) {
                    new ZipFile(entry.toFile()).close();
                }
                readable.add(entry);
            } catch (IOException e) {
                damagedJars.add("cannot read " + entry + " on the class path: " + e.getMessage());
            }
        }
        return readable;
    }

    /** A message for each jar that {@link #libraries} had to leave out. */
    List<String> damagedJars() {
        return damagedJars;
    }

    JavacTask newTask(JavaFileManager files, DiagnosticListener<JavaFileObject> errors, List<SourceObject> sources) {
        JavacTask task = (JavacTask) compiler.getTask(Writer.nullWriter(), files, errors, ARGUMENTS, null, sources);
        task.setLocale(Locale.ROOT);
        return task;
    }

    @Override
    public void close() {
        try {
            if (libraries != null) {
                libraries.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
