package dev.goslice.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TaskEvent;
import dev.goslice.checker.finding.Severity;
import dev.goslice.checker.ir.SourceFile;
import dev.goslice.optimizer.ClassLookup;
import dev.goslice.optimizer.Optimizer;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    private static final String CLASS = ".class";

    private final ProcessingEnvironment environment;
    private final Map<CompilationUnitTree, List<TypeElement>> generated = new HashMap<>();

    BuildOutput(ProcessingEnvironment environment) {
        this.environment = environment;
    }

    void print(Diagnostic.Kind kind, String message) {
        environment.getMessager().printMessage(kind, message);
    }

    void generated(TaskEvent event) {
        generated.putIfAbsent(event.getCompilationUnit(), new ArrayList<>());
        generated.get(event.getCompilationUnit()).add(event.getTypeElement());
    }

    /** Withdraws the classes of files with errors, and finishes the others. Gives notes on what went wrong. */
    List<String> complete(Check check, Options options) {
        try {
            for (Check.Located located : check.findings()) {
                if (located.finding().severity() == Severity.ERROR) {
                    for (Path classFile :
                            classFiles(generated.remove(located.site().file().unit))) {
                        Files.deleteIfExists(classFile);
                    }
                }
            }
            List<Path> sliceUsers = new ArrayList<>();
            for (SourceFile file : check.files()) {
                List<TypeElement> classes = file.usesRuntime ? generated.get(file.unit) : null;
                if (classes != null) {
                    writeSidecars(classes, check.summaries());
                    sliceUsers.addAll(classFiles(classes));
                }
            }
            return options.optimize() && !sliceUsers.isEmpty()
                    ? Optimizer.rewrite(sliceUsers, new Libraries())
                    : List.of();
        } catch (IOException | RuntimeException e) {
            return List.of("the class files are as javac wrote them, and may lack their summaries, because of " + e);
        }
    }

    private void writeSidecars(List<TypeElement> classes, Map<String, ClassSummary> summaries) throws IOException {
        for (TypeElement type : classes) {
            String name = type.getQualifiedName().toString();
            if (type.getNestingKind() == NestingKind.TOP_LEVEL && summaries.containsKey(name)) {
                try (OutputStream out = environment
                        .getFiler()
                        .createResource(
                                StandardLocation.CLASS_OUTPUT, "", Resources.path(name, Sidecars.EXTENSION), type)
                        .openOutputStream()) {
                    out.write(summaries.get(name).text().getBytes(UTF_8));
                }
            }
        }
    }

    /** Those of one source file, which share a folder. A compilation into memory has none. */
    private List<Path> classFiles(@Nullable List<TypeElement> classes) throws IOException {
        List<Path> files = new ArrayList<>();
        for (TypeElement type : classes == null ? List.<TypeElement>of() : classes) {
            String name = environment.getElementUtils().getBinaryName(type).toString();
            if (!files.isEmpty()) {
                files.add(files.get(0).resolveSibling(name.substring(name.lastIndexOf('.') + 1) + CLASS));
                continue;
            }
            URI file = environment
                    .getFiler()
                    .getResource(StandardLocation.CLASS_OUTPUT, "", Resources.path(name, CLASS))
                    .toUri();
            if ("file".equals(file.getScheme())) {
                files.add(Path.of(file));
            }
        }
        return files;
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
        return module == null || module.isUnnamed()
                ? null
                : read(StandardLocation.MODULE_PATH, module.getQualifiedName() + "/", path);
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
                return read(internalName.replace('/', '.'), CLASS);
            } catch (IOException unreadable) {
                return null;
            }
        }
    }
}
