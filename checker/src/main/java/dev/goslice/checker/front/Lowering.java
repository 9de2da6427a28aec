package dev.goslice.checker.front;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.goslice.checker.ir.SourceFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Lowers each top-level class when javac has attributed it, and before javac rewrites it. */
public final class Lowering {
    private final Trees trees;
    private final Symbols symbols;
    private final List<String> notes;
    private final Map<CompilationUnitTree, Unit> units = new LinkedHashMap<>();

    public Lowering(JavacTask task, List<String> notes) {
        this.trees = Trees.instance(task);
        this.symbols = new Symbols(task.getElements(), task.getTypes());
        this.notes = notes;
    }

    /**
     * Lowers a class that touches the runtime.
     *
     * @param mayBeStruct whether to lower the short methods of a class that does not, because others may keep it in
     *     their slices
     */
    public void lower(CompilationUnitTree source, TypeElement type, boolean mayBeStruct) {
        Unit unit = units.get(source);
        if (unit == null) {
            unit = new Unit(trees, symbols, new SourceFile(source), notes);
        }
        for (Tree declaration : source.getTypeDecls()) {
            if (declaration instanceof ClassTree tree && tree.getSimpleName().equals(type.getSimpleName())) {
                boolean usesRuntime = RuntimeUse.in(tree, unit);
                if (usesRuntime || mayBeStruct) {
                    units.put(source, unit);
                    unit.file.usesRuntime |= usesRuntime;
                    unit.file.topLevelClasses.add(type.getQualifiedName().toString());
                    new Classes(unit, tree, type, Set.of(), !usesRuntime).lower();
                }
                return;
            }
        }
    }

    /** Null if none of the unit's classes was lowered. */
    public @Nullable SourceFile fileOf(CompilationUnitTree source) {
        Unit unit = units.get(source);
        return unit == null ? null : unit.file;
    }

    public List<SourceFile> files() {
        List<SourceFile> files = new ArrayList<>();
        for (Unit unit : units.values()) {
            files.add(unit.file);
        }
        return files;
    }

    String key(Element element) {
        return element instanceof TypeElement type ? symbols.of(type).key() : symbols.key(element);
    }
}
