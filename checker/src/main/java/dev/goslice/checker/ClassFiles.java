package dev.goslice.checker;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TaskEvent;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** The classes that javac has written so far, and where. */
final class ClassFiles {
    static final String EXTENSION = ".class";

    private final ProcessingEnvironment environment;
    private final Map<CompilationUnitTree, List<TypeElement>> all = new LinkedHashMap<>();
    private final Map<TypeElement, URI> sources = new HashMap<>();

    ClassFiles(ProcessingEnvironment environment) {
        this.environment = environment;
    }

    void add(TaskEvent generated) {
        all.putIfAbsent(generated.getCompilationUnit(), new ArrayList<>());
        all.get(generated.getCompilationUnit()).add(generated.getTypeElement());
        sources.put(generated.getTypeElement(), generated.getSourceFile().toUri());
    }

    Collection<List<TypeElement>> byFile() {
        return all.values();
    }

    Set<CompilationUnitTree> units() {
        return all.keySet();
    }

    List<TypeElement> of(CompilationUnitTree unit) {
        return all.getOrDefault(unit, List.of());
    }

    /** Takes classes of one source file, which share a folder. A compilation into memory has no paths. */
    List<Path> paths(List<TypeElement> classes) throws IOException {
        List<Path> files = new ArrayList<>();
        for (TypeElement type : classes) {
            if (!files.isEmpty()) {
                files.add(files.get(0).resolveSibling(fileNameOf(type)));
                continue;
            }
            Path inOutput = inOutputFolder(type);
            if (inOutput != null) {
                files.add(Objects.requireNonNullElse(besideSource(type), inOutput));
            }
        }
        return files;
    }

    /** Opens a new file that lies beside a top-level class's own. */
    OutputStream createBeside(TypeElement type, String extension) throws IOException {
        Path classFile = besideSource(type);
        if (classFile != null) {
            return Files.newOutputStream(classFile.resolveSibling(type.getSimpleName() + extension));
        }
        String path = Resources.path(type.getQualifiedName().toString(), extension);
        return environment
                .getFiler()
                .createResource(StandardLocation.CLASS_OUTPUT, "", path, type)
                .openOutputStream();
    }

    /**
     * Without {@code -d}, javac writes a class beside its source, while the {@code Filer} points into the working folder.
     * No API tells that case from {@code -d .}, so the newer of the two files is taken for the one just written.
     */
    private @Nullable Path besideSource(TypeElement type) throws IOException {
        URI source = sources.get(type);
        Path inOutput = inOutputFolder(type);
        Path inWorkingFolder = Path.of(Resources.path(binaryNameOf(type), EXTENSION));
        if (source == null
                || !"file".equals(source.getScheme())
                || inOutput == null
                || !inOutput.equals(inWorkingFolder.toAbsolutePath())) {
            return null;
        }
        Path beside = Path.of(source).resolveSibling(fileNameOf(type));
        return beside.toFile().lastModified() > inOutput.toFile().lastModified() ? beside : null;
    }

    private @Nullable Path inOutputFolder(TypeElement type) throws IOException {
        URI file = environment
                .getFiler()
                .getResource(StandardLocation.CLASS_OUTPUT, "", Resources.path(binaryNameOf(type), EXTENSION))
                .toUri();
        return "file".equals(file.getScheme()) ? Path.of(file).normalize() : null;
    }

    private String binaryNameOf(TypeElement type) {
        return environment.getElementUtils().getBinaryName(type).toString();
    }

    private String fileNameOf(TypeElement type) {
        String name = binaryNameOf(type);
        return name.substring(name.lastIndexOf('.') + 1) + EXTENSION;
    }
}
