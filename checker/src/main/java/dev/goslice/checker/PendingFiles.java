package dev.goslice.checker;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.TypeElement;

/** The files of a build that javac has entered, and has yet to attribute in full. */
final class PendingFiles {
    private final Map<CompilationUnitTree, List<String>> classesByFile = new HashMap<>();
    private final Set<String> classes = new HashSet<>();
    private final Set<String> attributed = new HashSet<>();

    /** Tells whether the file is new: each round of processing enters it again. */
    boolean add(CompilationUnitTree unit, Trees trees) {
        if (classesByFile.containsKey(unit)) {
            return false;
        }
        List<String> names = new ArrayList<>(1);
        for (Tree declaration : unit.getTypeDecls()) {
            if (declaration instanceof ClassTree
                    && trees.getElement(new TreePath(new TreePath(unit), declaration)) instanceof TypeElement type) {
                names.add(type.getQualifiedName().toString());
            }
        }
        classesByFile.put(unit, names);
        classes.addAll(names);
        return true;
    }

    /** Notes that a top-level class is attributed, and tells whether it was the last of its file. */
    boolean completes(CompilationUnitTree unit, TypeElement type) {
        List<String> names = classesByFile.get(unit);
        attributed.add(type.getQualifiedName().toString());
        if (names == null || !attributed.containsAll(names)) {
            return false;
        }
        classesByFile.remove(unit);
        for (String name : names) {
            classes.remove(name);
        }
        return !names.isEmpty();
    }

    /** A live view of their top-level classes. */
    Set<String> classes() {
        return Collections.unmodifiableSet(classes);
    }
}
