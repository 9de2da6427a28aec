package dev.goslice.port.emit;

import dev.goslice.port.decide.Facts;
import dev.goslice.port.decide.Intervals;
import dev.goslice.port.decide.Nilness;
import dev.goslice.port.decide.Writes;
import dev.goslice.port.go.Callee;
import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.GoPackage;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Selection;
import dev.goslice.port.go.Type;
import dev.goslice.port.library.Library;
import dev.goslice.port.library.LibraryInterfaces;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What stays the same, or only grows, from one pass over a program to the next. */
final class Knowledge {
    /** Otherwise it is only checked, and what is not translated must seem to return, or the checker would stop there. */
    final boolean toRun;

    final List<GoPackage> roots;
    final List<GoPackage> packages;
    final Facts facts = new Facts();
    final Library library = new Library();
    final Writes writes = new Writes(library::isOpaque);
    final Nilness nilness = new Nilness(library::isOpaque);
    final LibraryInterfaces libraryInterfaces;
    final Naming naming;

    /** In the order of the numbers that lines of Java refer to them by. */
    final List<GoFile> files = new ArrayList<>();

    private final Map<GoFile, Integer> fileNumbers = new HashMap<>();
    private final Map<Node, Boolean> recovering = new HashMap<>();
    private final Map<Node, Intervals> intervals = new HashMap<>();
    private final Map<Callee, Node> instances = new HashMap<>();
    private final Map<Type, Set<Type.Method>> methodSets = new HashMap<>();

    Knowledge(List<GoPackage> roots, String basePackage, boolean toRun) {
        this.toRun = toRun;
        this.roots = roots;
        packages = GoPackage.withImports(roots);
        libraryInterfaces = new LibraryInterfaces(library, packages);
        naming = new Naming(basePackage, facts);
    }

    int number(GoFile file) {
        return fileNumbers.computeIfAbsent(file, key -> {
            files.add(key);
            return files.size() - 1;
        });
    }

    /** A function's declaration, with its type arguments filled in. */
    Node declaration(Callee callee) {
        return instances.computeIfAbsent(
                callee, key -> key.substitution().apply(key.symbol().declaration()));
    }

    Intervals intervals(Node declaration) {
        return intervals.computeIfAbsent(declaration, Intervals::new);
    }

    /** Whether a function calls recover, other than in a function literal. */
    boolean recovers(Node function) {
        return recovering.computeIfAbsent(
                function,
                key -> !key.findOwn(node -> node.builtin().equals("recover")).isEmpty());
    }

    Set<Type.Method> methodSet(Type type) {
        return methodSets.computeIfAbsent(type, key -> new LinkedHashSet<>(Selection.methodSet(key)));
    }
}
