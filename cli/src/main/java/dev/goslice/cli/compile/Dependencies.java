package dev.goslice.cli.compile;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Which files use which, as of their last check. */
final class Dependencies {
    private record Node(Set<String> declares, Set<String> uses) {}

    private final Map<Path, Node> nodes = new HashMap<>();

    /** A file counts as declaring the classes whose methods it overrides, since their callers run its code. */
    void record(Path path, Set<String> declares, Compilation checked) {
        nodes.put(path, new Node(declares, classesUsedBy(checked.tree(path), checked.trees())));
    }

    void forget(Path path) {
        nodes.remove(path);
    }

    /** The files that use one of these classes, or a member of one. */
    Set<Path> usersOf(Collection<String> classes) {
        Set<Path> users = new LinkedHashSet<>();
        nodes.forEach((path, node) -> {
            if (!Collections.disjoint(node.uses(), classes)) {
                users.add(path);
            }
        });
        return users;
    }

    /** The file, and every file that both uses it and is used by it, directly or not. */
    Set<Path> cycleOf(Path path) {
        Set<Path> cycle = reach(path, Node::uses, Node::declares);
        cycle.retainAll(reach(path, Node::declares, Node::uses));
        return cycle;
    }

    /**
     * The files that can be reached from one. A file leads to another if a class is among the {@code exits} of the
     * first and the {@code entrances} of the second.
     */
    private Set<Path> reach(
            Path start, Function<Node, Collection<String>> exits, Function<Node, Collection<String>> entrances) {
        Map<String, List<Path>> entered = new HashMap<>();
        nodes.forEach((path, node) -> entrances
                .apply(node)
                .forEach(name ->
                        entered.computeIfAbsent(name, key -> new ArrayList<>()).add(path)));
        Set<Path> reached = new LinkedHashSet<>(List.of(start));
        Deque<Path> frontier = new ArrayDeque<>(nodes.containsKey(start) ? reached : List.of());
        while (!frontier.isEmpty()) {
            for (String name : exits.apply(nodes.get(frontier.pop()))) {
                for (Path next : entered.getOrDefault(name, List.of())) {
                    if (reached.add(next)) {
                        frontier.push(next);
                    }
                }
            }
        }
        return reached;
    }

    private static Set<String> classesUsedBy(CompilationUnitTree unit, Trees trees) {
        Set<TypeElement> used = new HashSet<>();
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                if (tree instanceof IdentifierTree
                        || tree instanceof MemberSelectTree
                        || tree instanceof MemberReferenceTree) {
                    TypeElement owner = topLevelClassOf(trees.getElement(new TreePath(getCurrentPath(), tree)));
                    if (owner != null) {
                        used.add(owner);
                    }
                }
                return super.scan(tree, unused);
            }
        }.scan(new TreePath(unit), null);
        return used.stream().map(type -> type.getQualifiedName().toString()).collect(Collectors.toSet());
    }

    private static @Nullable TypeElement topLevelClassOf(@Nullable Element element) {
        TypeElement outermost = null;
        for (Element e = element; e != null; e = e.getEnclosingElement()) {
            if (e instanceof TypeElement type) {
                outermost = type;
            }
        }
        return outermost;
    }
}
