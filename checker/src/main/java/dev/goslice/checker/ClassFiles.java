package dev.goslice.checker;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TaskEvent;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/** The classes that javac has written so far, and where. */
final class ClassFiles {
    static final String EXTENSION = ".class";

    private final ProcessingEnvironment environment;
    private final Map<CompilationUnitTree, List<TypeElement>> all = new HashMap<>();
    private final Set<String> topLevelClasses = new HashSet<>();
    private Map<CompilationUnitTree, List<TypeElement>> fresh = new LinkedHashMap<>();

    ClassFiles(ProcessingEnvironment environment) {
        this.environment = environment;
    }

    void add(TaskEvent generated) {
        TypeElement type = generated.getTypeElement();
        for (Map<CompilationUnitTree, List<TypeElement>> classes : List.of(all, fresh)) {
            classes.putIfAbsent(generated.getCompilationUnit(), new ArrayList<>());
            classes.get(generated.getCompilationUnit()).add(type);
        }
        if (type.getNestingKind() == NestingKind.TOP_LEVEL) {
            topLevelClasses.add(type.getQualifiedName().toString());
        }
    }

    List<TypeElement> of(CompilationUnitTree unit) {
        return all.getOrDefault(unit, List.of());
    }

    boolean includes(String topLevelClass) {
        return topLevelClasses.contains(topLevelClass);
    }

    /** Those added since the last call, by source file. */
    Map<CompilationUnitTree, List<TypeElement>> takeFresh() {
        Map<CompilationUnitTree, List<TypeElement>> taken = fresh;
        fresh = new LinkedHashMap<>();
        return taken;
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
