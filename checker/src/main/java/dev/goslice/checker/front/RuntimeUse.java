package dev.goslice.checker.front;

import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import javax.lang.model.element.Element;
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
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
        found = unit.typeInfo(tree).runtimeName() != null;
        return scan(tree.getInitializer(), null);
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
        found = unit.typeInfo(tree).runtimeName() != null;
        return scan(tree.getExpression(), null);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
        found = unit.typeInfo(tree).runtimeName() != null || isRuntimeMember(tree.getMethodSelect());
        return super.visitMethodInvocation(tree, null);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
        found = isRuntimeMember(tree);
        return scan(tree.getQualifierExpression(), null);
    }

    private boolean isRuntimeMember(Tree tree) {
        Element member = unit.element(tree);
        return member != null && unit.symbols.ownerOf(member).runtimeName() != null;
    }
}
