package dev.goslice.checker;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TaskEvent;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/** The classes that javac has written so far, and where. */
final class ClassFiles {
    static final String EXTENSION = ".class";

    private final ProcessingEnvironment environment;
    private final Map<CompilationUnitTree, List<TypeElement>> all = new LinkedHashMap<>();

    ClassFiles(ProcessingEnvironment environment) {
        this.environment = environment;
    }

    void add(TaskEvent generated) {
        all.putIfAbsent(generated.getCompilationUnit(), new ArrayList<>());
        all.get(generated.getCompilationUnit()).add(generated.getTypeElement());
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
            String name = environment.getElementUtils().getBinaryName(type).toString();
            if (!files.isEmpty()) {
                files.add(files.get(0).resolveSibling(name.substring(name.lastIndexOf('.') + 1) + EXTENSION));
                continue;
            }
            URI file = environment
                    .getFiler()
                    .getResource(StandardLocation.CLASS_OUTPUT, "", Resources.path(name, EXTENSION))
                    .toUri();
            if ("file".equals(file.getScheme())) {
                files.add(Path.of(file));
            }
        }
        return files;
    }
}
