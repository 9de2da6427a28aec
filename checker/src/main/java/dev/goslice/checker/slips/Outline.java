package dev.goslice.checker.slips;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the nodes of a class, in one pass, and lists them by kind. */
final class Outline extends TreeScanner<@Nullable Void, @Nullable Node> {
    final List<Node> inOrder = new ArrayList<>();
    final Map<Tree.Kind, List<Node>> byKind = new EnumMap<>(Tree.Kind.class);
    private final Code code;

    Outline(Code code) {
        this.code = code;
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Node parent) {
        if (tree == null || tree instanceof AnnotationTree) {
            return null;
        }
        Tree bare = tree;
        while (bare instanceof ParenthesizedTree parentheses) {
            bare = parentheses.getExpression();
        }
        Node node = new Node(code, bare, parent, inOrder.size(), bare != tree);
        inOrder.add(node);
        if (parent != null) {
            parent.children.add(node);
        }
        List<Node> alike = byKind.get(node.kind);
        if (alike == null) {
            alike = new ArrayList<>();
            byKind.put(node.kind, alike);
        }
        alike.add(node);
        bare.accept(this, node);
        node.last = inOrder.size() - 1;
        return null;
    }

    @Override
    public @Nullable Void visitClass(ClassTree tree, @Nullable Node node) {
        return scan(tree.getMembers(), node);
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable Node node) {
        scan(tree.getParameters(), node);
        return scan(tree.getBody(), node);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Node node) {
        return scan(tree.getInitializer(), node);
    }

    @Override
    public @Nullable Void visitTypeCast(TypeCastTree tree, @Nullable Node node) {
        return scan(tree.getExpression(), node);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Node node) {
        if (tree.getMethodSelect() instanceof MemberSelectTree select) {
            scan(select.getExpression(), node);
        }
        return scan(tree.getArguments(), node);
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Node node) {
        scan(tree.getArguments(), node);
        return scan(tree.getClassBody(), node);
    }
}
