package dev.goslice.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.goslice.checker.finding.Severity;
import dev.goslice.checker.ir.SourceFile;
import dev.goslice.optimizer.ClassLookup;
import dev.goslice.optimizer.Optimizer;
import dev.goslice.optimizer.decode.Declarations;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** A build's files, reached through the processor's {@code Filer}: sidecars, and the classes that javac wrote. */
final class BuildOutput implements Resources {
    private final ProcessingEnvironment environment;
    private final ClassFiles written;
    private final Declarations declarations = new Declarations();
    private final Set<String> notes = new LinkedHashSet<>();

    BuildOutput(ProcessingEnvironment environment) {
        this.environment = environment;
        this.written = new ClassFiles(environment);
    }

    void print(Diagnostic.Kind kind, String message) {
        environment.getMessager().printMessage(kind, message);
    }

    /** javac rewrites a class's tree before it writes the class, so the pass's facts are taken from it now. */
    void attributed(TaskEvent event, JavacTask task, Trees trees) {
        TreePath path = event.getTypeElement() == null ? null : trees.getPath(event.getTypeElement());
        if (path != null) {
            new SliceStores(task, trees, declarations).scan(path, null);
        }
    }

    void generated(TaskEvent event) {
        written.add(event);
    }

    /** Finishes the classes, and withdraws those of files with errors. Gives notes on what went wrong. */
    Set<String> complete(Check check, Options options) {
        Set<CompilationUnitTree> failed = new HashSet<>();
        for (Check.Located located : check.findings()) {
            if (located.finding().severity() == Severity.ERROR) {
                failed.add(located.site().file().unit);
            }
        }
        if (options.optimize()) {
            rewrite(check, options);
        }
        try {
            for (CompilationUnitTree unit : failed) {
                for (Path classFile : written.paths(written.of(unit))) {
                    Files.deleteIfExists(classFile);
                }
            }
            for (SourceFile file : check.files()) {
                if (file.usesRuntime && !failed.contains(file.unit)) {
                    writeSidecars(written.of(file.unit), check.summaries());
                }
            }
        } catch (IOException | RuntimeException e) {
            notes.add("the class files may lack their summaries, because of " + e);
        }
        return notes;
    }

    private void rewrite(Check check, Options options) {
        List<Path> classFiles = new ArrayList<>();
        for (CompilationUnitTree unit : written.units()) {
            try {
                if (check.usesRuntime(unit)) {
                    classFiles.addAll(written.paths(written.of(unit)));
                }
            } catch (IOException | RuntimeException e) {
                notes.add("some class files are as javac wrote them, because of " + e);
            }
        }
        if (!classFiles.isEmpty()) {
            notes.addAll(Optimizer.rewrite(
                    classFiles, new Libraries(), new Optimizer.Settings(options.inline(), true, declarations)));
        }
    }

    private void writeSidecars(List<TypeElement> classes, Map<String, ClassSummary> summaries) throws IOException {
        for (TypeElement type : classes) {
            String name = type.getQualifiedName().toString();
            if (type.getNestingKind() == NestingKind.TOP_LEVEL && summaries.containsKey(name)) {
                try (OutputStream out = written.createBeside(type, Sidecars.EXTENSION)) {
                    out.write(summaries.get(name).text().getBytes(UTF_8));
                }
            }
        }
    }

    @Override
    public byte @Nullable [] read(String binaryName, String extension) throws IOException {
        String path = Resources.path(binaryName, extension);
        byte[] content = read(StandardLocation.CLASS_OUTPUT, "", path);
        if (content == null) {
            content = read(StandardLocation.CLASS_PATH, "", path);
        }
        if (content != null) {
            return content;
        }
        TypeElement type =
                environment.getElementUtils().getTypeElement(binaryName.split("\\$")[0]);
        ModuleElement module =
                type == null ? null : environment.getElementUtils().getModuleOf(type);
        if (module == null || module.isUnnamed()) {
            return null;
        }
        try {
            return read(StandardLocation.MODULE_PATH, module.getQualifiedName() + "/", path);
        } catch (NullPointerException notOnTheModulePath) {
            // That is javac's answer for a module of the JDK, and it offers no way to ask first.
            return null;
        }
    }

    private byte @Nullable [] read(StandardLocation location, String module, String path) throws IOException {
        try (InputStream content =
                environment.getFiler().getResource(location, module, path).openInputStream()) {
            return content.readAllBytes();
        } catch (FileNotFoundException | NoSuchFileException | FilerException absent) {
            return null;
        }
    }

    private final class Libraries implements ClassLookup {
        @Override
        public byte @Nullable [] find(String internalName) {
            try {
                return read(internalName.replace('/', '.'), ClassFiles.EXTENSION);
            } catch (IOException unreadable) {
                return null;
            }
        }
    }
}
