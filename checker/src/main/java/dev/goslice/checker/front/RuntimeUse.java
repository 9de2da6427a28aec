package dev.goslice.checker.front;

import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import org.jspecify.annotations.Nullable;

/** Tells, in one cheap pass that stops at the first sign, whether a class touches the runtime at all. */
final class RuntimeUse extends TreeScanner<@Nullable Void, @Nullable Void> {
    private final Unit unit;
    private boolean found;

    private RuntimeUse(Unit unit) {
        this.unit = unit;
    }

    static boolean in(Tree tree, Unit unit) {
        RuntimeUse scanner = new RuntimeUse(unit);
        scanner.scan(tree, null);
        return scanner.found;
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        return found ? null : super.scan(tree, null);
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
        scan(tree.getParameters(), null);
        return scan(tree.getBody(), null);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
        found = hasRuntimeType(tree);
        return scan(tree.getInitializer(), null);
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
        found = hasRuntimeType(tree);
        return scan(tree.getExpression(), null);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
        found = hasRuntimeType(tree) || isRuntimeMember(tree.getMethodSelect());
        if (tree.getMethodSelect() instanceof MemberSelectTree select) {
            scan(select.getExpression(), null);
        }
        return scan(tree.getArguments(), null);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
        found = isRuntimeMember(tree);
        return scan(tree.getQualifierExpression(), null);
    }

    private boolean hasRuntimeType(Tree tree) {
        return unit.symbols.isOfRuntime(unit.symbols.classOf(unit.type(tree)));
    }

    private boolean isRuntimeMember(Tree tree) {
        return unit.symbols.isOfRuntime(unit.element(tree));
    }
}
