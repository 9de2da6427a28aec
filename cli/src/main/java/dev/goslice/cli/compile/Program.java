package dev.goslice.cli.compile;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.goslice.cli.source.SourceFile;
import dev.goslice.optimizer.ClassLookup;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * Files that were checked and compiled together.
 *
 * @param classFiles none if the files do not compile
 * @param mainClasses the top-level classes that have a main method, in the order of the files
 * @param classes finds the program's classes and its libraries', for as long as the compiler is open
 */
public record Program(Report report, List<Path> classFiles, List<String> mainClasses, ClassLookup classes) {
    /** Compiles into a folder, leaving the class-file pass to the caller. */
    public static Program compile(Javac javac, List<SourceFile> files, Path folder, Monitor monitor) {
        Compilation compilation = new Compilation(javac, files, monitor);
        JavaFileManager libraries = javac.libraries();
        ClassLookup classes = name -> read(libraries, name.replace('/', '.'));
        Report report = compilation.check(new Surroundings());
        if (!report.compiles()) {
            return new Program(report, List.of(), List.of(), classes);
        }
        List<String> mainClasses = mainClasses(compilation, files);
        List<Path> classFiles = compilation.generate(folder);
        return new Program(compilation.report(), classFiles, mainClasses, classes);
    }

    private static List<String> mainClasses(Compilation compilation, List<SourceFile> files) {
        List<String> names = new ArrayList<>();
        for (SourceFile file : files) {
            CompilationUnitTree unit = compilation.tree(file.path());
            for (Tree declaration : unit.getTypeDecls()) {
                if (compilation.trees().getElement(new TreePath(new TreePath(unit), declaration))
                                instanceof TypeElement type
                        && ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                                .anyMatch(Program::isMain)) {
                    names.add(type.getQualifiedName().toString());
                }
            }
        }
        return names;
    }

    /** Accepts every form of {@code main} that the newest Java can launch. An older launcher gives its own error. */
    private static boolean isMain(ExecutableElement method) {
        List<? extends VariableElement> parameters = method.getParameters();
        return method.getSimpleName().contentEquals("main")
                && !method.getModifiers().contains(Modifier.PRIVATE)
                && parameters.size() <= 1
                && parameters.stream().allMatch(p -> p.asType().toString().contains("String"));
    }

    private static byte @Nullable [] read(JavaFileManager files, String className) {
        try {
            for (StandardLocation location : List.of(StandardLocation.CLASS_OUTPUT, StandardLocation.CLASS_PATH)) {
                JavaFileObject file = files.getJavaFileForInput(location, className, JavaFileObject.Kind.CLASS);
                if (file != null) {
                    try (InputStream bytes = file.openInputStream()) {
                        return bytes.readAllBytes();
                    }
                }
            }
            return null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
