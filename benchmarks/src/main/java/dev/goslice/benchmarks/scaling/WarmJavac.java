package dev.goslice.benchmarks.scaling;

import dev.goslice.benchmarks.Jars;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import javax.annotation.processing.Processor;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Builds in this JVM, with the checker loaded once, so that starting up does not hide how the rest grows. */
final class WarmJavac {
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    private final ClassLoader checker;
    private final List<String> options;

    WarmJavac(Path classes) throws IOException {
        checker = new URLClassLoader(new URL[] {Jars.CHECKER.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
        options = List.of("-g", "-cp", Jars.RUNTIME.toString(), "-d", classes.toString());
    }

    void alone(List<Path> sources) {
        build(sources, List.of());
    }

    void withGoslice(List<Path> sources) {
        build(
                sources,
                List.of(ServiceLoader.load(Processor.class, checker).findFirst().orElseThrow()));
    }

    /** A note would mean that the checker or the pass had skipped some of the work. */
    private void build(List<Path> sources, List<Processor> processors) {
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        JavaCompiler.CompilationTask task =
                compiler.getTask(null, files, said, options, null, files.getJavaFileObjectsFromPaths(sources));
        task.setProcessors(processors);
        if (!task.call() || !said.getDiagnostics().isEmpty()) {
            throw new IllegalStateException(said.getDiagnostics().toString());
        }
    }
}
